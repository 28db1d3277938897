#version 440
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "shadow.glsl"

layout(location = 0) in vec3 vInSun;
layout(location = 1) in vec3 vInShade;
layout(location = 2) in vec3 vShadow;
#ifdef DEEP
layout(location = 3) in vec2 vFog;
#endif
layout(location = 0) out vec4 fragColor;

void main()
{
    fragColor = vec4(vInShade, 1.0);
    if (vInSun != vInShade)
        fragColor.rgb = mix(vInShade, vInSun, roughSunlight(vShadow));
#ifdef DEEP
    fragColor.rgb = fogged(fragColor.rgb, vFog);
#endif
}
