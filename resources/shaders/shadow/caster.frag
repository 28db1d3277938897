#version 440
#extension GL_GOOGLE_include_directive : require

#ifdef FULL
#include "../mesh/material.glsl"
layout(location = 0) in vec3 vUvAndAlpha;
layout(binding = 4) uniform sampler2D baseMap;
#endif

// Only depth is written.
void main()
{
#ifdef FULL
    if (vUvAndAlpha.z * texture(baseMap, vUvAndAlpha.xy).a < (material.blended ? 0.5 : material.alphaCutoff))
        discard;
#endif
}
