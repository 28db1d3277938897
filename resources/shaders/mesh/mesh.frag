#version 440
#extension GL_GOOGLE_include_directive : require

// MeshVariant chooses what this is compiled with:
//   ALL_FEATURES   Without it, triangles are lit, opaque and smooth, with at most a base colour map and no morphs.
//   MAPS           It has a bit for each of the other maps.
//   CLEARCOAT, SHEEN, TRANSMISSION, DISPERSION, IRIDESCENCE, ANISOTROPY
//                  Each adds that extension of glTF.
//   FADES          An alpha under 1 turns it grey, and fades it into the fog.
//   TINTS_HIGHLIGHTS
//                  It has metal or a specular colour. Without it, reflectance is worked out for one channel.
//   SCENE_LIGHTS   The scene's own light takes the studio's place: a SUN, PUNCTUAL lights or an ENVIRONMENT.
//   MANY_LIGHTS    A grid says which of the punctual lights reach a pixel.

layout(location = 0) in vec3 vPosition;
layout(location = 1) in vec3 vNormal;
#ifdef ALL_FEATURES
layout(location = 2) in vec4 vColor;
layout(location = 3) in vec4 vUvs;
layout(location = 4) in vec4 vTangent;
layout(location = 5) flat in vec2 vHandednessAndScale;
#else
layout(location = 2) in vec3 vColor;
layout(location = 3) in vec2 vUv;
#endif

layout(location = 0) out vec4 fragColor;

layout(binding = 10) uniform sampler2D baseMap;

#include "../frame.glsl"
#include "material.glsl"
#include "../shadow/shadow.glsl"
#include "../lighting/shade.glsl"
#include "../lighting/tone.glsl"
#include "surface.glsl"

vec3 toViewerFrom(vec3 point)
{
    return normalize(frame.eye.xyz - frame.eye.w * point);
}

#ifndef ALL_FEATURES

void main()
{
    vec3 point = atPixelCentre(vPosition);
    vec3 front = normalize(atPixelCentre(vNormal));
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 color = atPixelCentre(vColor);
    // This is a branch and not a variant, so that a LOD with its colours baked in needs no other pipeline.
    if (material.hasBaseMap)
        color *= texture(baseMap, atPixelCentre(vUv)).rgb;

    Surface surface = surfaceAt(point, toViewerFrom(point), front, side, max(color, 0.0), vec4(0.0));
    fragColor = vec4(fogged(toneMapped(shade(surface, side * front, material.emissive)), point), 1.0);
}

#else

vec3 lit(vec3 color, vec3 point, vec4 uvs, bool showsFront)
{
    float side = showsFront ? 1.0 : -1.0;
    vec3 toViewer = toViewerFrom(point);
    vec3 front = frontNormal(toViewer, showsFront);
    Surface surface = surfaceAt(point, toViewer, front, side, color, uvs);
    return toneMapped(shade(surface, side * front, material.emissive * emissiveAt(uvs).rgb));
}

// The studio shows an unlit colour exactly. A game passes it through its tone mapping like any other.
vec3 unlit(vec3 color)
{
#ifdef SCENE_LIGHTS
    return toneMapped(color);
#else
    return min(color, 1.0);
#endif
}

void main()
{
    vec3 point = atPixelCentre(vPosition);
    vec4 uvs = atPixelCentre(vUvs);
    vec4 color = max(atPixelCentre(vColor), 0.0);
    if (material.hasBaseMap)
        color *= texture(baseMap, place(BaseColorMap, uvs));

    bool showsFront = gl_FrontFacing == (vHandednessAndScale.x >= 0.0);
    vec3 shown = material.unlit ? unlit(color.rgb) : lit(color.rgb, point, uvs, showsFront);
    if (color.a < material.alphaCutoff || (material.mayMirror && !showsFront && !material.doubleSided))
        discard;
#ifdef FADES
    // It fades as the eye sees it, which is about the root of the light.
    vec3 ghost = mix(vec3(dot(shown, vec3(0.2126, 0.7152, 0.0722))), shown, color.a);
    shown = mix(sqrt(frame.fogColor), sqrt(ghost), color.a);
    shown *= shown;
#endif
    float opacity = material.blended ? min(color.a, 1.0) : 1.0;
    fragColor = opacity * vec4(fogged(shown, point), 1.0);
}

#endif
