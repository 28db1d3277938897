#version 440
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"
#include "../shadow/shadow.glsl"

layout(location = 0) in vec3 vInSun;
layout(location = 1) in vec3 vInShade;
layout(location = 2) in vec3 vShadow;
#ifdef DEEP
layout(location = 3) in vec2 vFog;
#else
layout(location = 3) flat in vec3 vCornerShadow;
#endif
layout(location = 0) out vec4 fragColor;

void main()
{
    fragColor = vec4(0.0);
    if (!isAlive())
        return;
#ifdef DEEP
    // Its filter is costly, and a face that is turned from the sun needs none.
    float sunShare = vInSun != vInShade ? roughSunlight(vShadow) : 0.0;
    fragColor = vec4(fogged(mix(vInShade, vInSun, sunShare), vFog), 1.0);
#else
    fragColor = vec4(mix(vInShade, vInSun, roughSunlight(nearItsFace(vShadow, vCornerShadow))), 1.0);
#endif
}
