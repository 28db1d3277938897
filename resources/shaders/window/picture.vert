#version 440
#extension GL_GOOGLE_include_directive : require
#include "picture.glsl"

layout(location = 0) in vec4 qt_Vertex;
layout(location = 1) in vec2 qt_MultiTexCoord0;
layout(location = 0) out vec2 vUv;

void main()
{
    vUv = vec2(qt_MultiTexCoord0.x, mix(qt_MultiTexCoord0.y, 1.0 - qt_MultiTexCoord0.y, flipped));

    // Start on a whole pixel and span a whole number of them, or a fractional display scale would blur 1:1.
    vec4 origin = qt_Matrix * vec4(0.0, 0.0, 0.0, 1.0);
    vec2 direction = sign((qt_Matrix * vec4(1.0, 1.0, 0.0, 0.0)).xy);
    vec2 pixel = floor((0.5 * origin.xy + 0.5) * windowPixels + 0.5) + direction * shownPixels * qt_MultiTexCoord0;
    gl_Position = vec4(2.0 * pixel / windowPixels - 1.0, (qt_Matrix * qt_Vertex).zw);
}
