#version 440
#extension GL_GOOGLE_include_directive : require

#define SHADED
#include "../frame.glsl"
#include "../mesh/vertex.glsl"
#include "../mesh/skin.glsl"

layout(location = 0) out vec3 vPosition;
layout(location = 1) out vec3 vUvAndLight;

void main()
{
    vPosition = vec4(position, 1.0) * skinMatrix(joints, weights);
    vUvAndLight = vec3(uvs.xy, color.r * color.r);
    gl_Position = frame.worldToClip * vec4(vPosition, 1.0);
}
