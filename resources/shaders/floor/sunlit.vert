#version 440
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 0) out vec3 vShadow;

// The floor as the sun sees it, texel for texel with the shadow map.
void main()
{
    vShadow = (frame.worldToShadowMap * vec4(position, 1.0)).xyz;
    gl_Position = vec4((frame.worldToShadowClip * vec4(position, 1.0)).xy, 0.5, 1.0);
}
