#version 440
#extension GL_GOOGLE_include_directive : require

#ifdef ALL_FEATURES
#include "../mesh/material.glsl"
layout(location = 0) in vec3 vUvAndAlpha;
layout(binding = 10) uniform sampler2D baseMap;
#endif

// Only depth is written.
void main()
{
#ifdef ALL_FEATURES
    if (vUvAndAlpha.z * texture(baseMap, vUvAndAlpha.xy).a < (material.blended ? 0.5 : material.alphaCutoff))
        discard;
#endif
}
