#version 440
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 uvAndLight;

layout(location = 0) out vec3 vUvAndLight;
layout(location = 1) out vec3 vShadow;
#ifdef DEEP
layout(location = 2) out vec2 vFog;
#endif

void main()
{
    vUvAndLight = uvAndLight;
#ifdef DEEP
    vFog = inFog(position);
#endif
    // The floor casts nothing, so it needs no offset against acne.
    vShadow = (frame.worldToShadowMap * vec4(position, 1.0)).xyz;
    gl_Position = frame.worldToClip * vec4(position, 1.0);
}
