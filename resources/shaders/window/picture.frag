#version 440
#extension GL_GOOGLE_include_directive : require
#include "picture.glsl"

layout(location = 0) in vec2 vUv;
layout(location = 0) out vec4 fragColor;
layout(binding = 1) uniform sampler2D source;

// Averages all the buffer pixels under a window pixel. One tap would add aliasing that the device never shows.
void main()
{
    vec2 pixel = 1.0 / shownPixels;
    vec4 sum = vec4(0.0);
    for (float y = 0.5; y < taps.y; ++y) {
        for (float x = 0.5; x < taps.x; ++x)
            sum += textureLod(source, vUv + (vec2(x, y) / taps - 0.5) * pixel, 0.0);
    }
    fragColor = sum * (qt_Opacity / (taps.x * taps.y));
}
