#version 440
#extension GL_GOOGLE_include_directive : require
#define SHADED
#include "../frame.glsl"
#include "material.glsl"
#include "vertex.glsl"
#include "skin.glsl"
#include "../shadow/shadow-offset.glsl"
#include "lighting.glsl"

// For a matte part of a mesh level: it is lit here, in the sun and out of
// it, and a pixel only chooses between the two.

layout(location = 0) out vec3 vInSun;
layout(location = 1) out vec3 vInShade;
layout(location = 2) out vec3 vShadow;
#ifdef DEEP
layout(location = 3) out vec2 vFog;
#else
layout(location = 3) flat out vec3 vCornerShadow;
#endif

void main()
{
    mat3x4 skin = skinMatrix(joints, weights);
    vec3 point = vec4(position, 1.0) * skin;
    gl_Position = frame.worldToClip * vec4(point, 1.0);
#ifdef DEEP
    lookFrom(point);
    vFog = inFog(point);
#endif

    vec3 outward = skinnedNormal(normal, skin) * (material.showsBacks ? -1.0 : 1.0);
    Surface surface = metalRough(vertexColor(color).rgb, material.metallic, material.roughness);
    vInSun = toSrgb(toneMapped(shade(surface, outward, 1.0, 1.0) + material.emissive));
    vInShade = toSrgb(toneMapped(shade(surface, outward, 0.0, 1.0) + material.emissive));
    vShadow = inShadowMap(point, outward);
#ifndef DEEP
    vCornerShadow = vShadow;
#endif
}
