#version 440
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"
#include "material.glsl"
#include "../shadow/shadow.glsl"
#include "lighting.glsl"

// Built with and without DEEP and FULL. Without FULL it serves lit, opaque, smooth triangles with at most a base colour map and no morphs.

layout(location = 0) in vec3 vNormal;
layout(location = 1) in vec4 vColor;
layout(location = 0) out vec4 fragColor;
layout(binding = 4) uniform sampler2D baseMap;

vec4 colorAt(sampler2D map, vec2 uv)
{
    vec4 color = texture(map, uv);
    if (frame.decodesSrgb)
        color.rgb = fromSrgb(color.rgb);
    return color;
}

#ifndef FULL

layout(location = 2) in vec2 vUv;
layout(location = 3) in vec3 vShadow;
#ifdef DEEP
layout(location = 4) in vec3 vPosition;
#else
layout(location = 4) flat in vec3 vCornerShadow;
#endif

void main()
{
    fragColor = vec4(0.0);
    if (!isAlive())
        return;
#ifdef DEEP
    lookFrom(vPosition);
#endif
    vec3 color = vColor.rgb;
    // A branch and not a variant, so that a mesh level with its colours baked in needs no other pipeline.
    if (material.hasBaseMap)
        color *= colorAt(baseMap, vUv).rgb;
    Surface surface = metalRough(color, material.metallic, material.roughness);
    vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
    float sunShare = sunlight(nearItsFace(vShadow, vCornerShadow));
    fragColor = vec4(toSrgb(toneMapped(shade(surface, normal, sunShare, 1.0) + material.emissive)), 1.0);
#ifdef DEEP
    fragColor.rgb = fogged(fragColor.rgb, inFog(vPosition));
#endif
}

#else

#include "../shadow/shadow-offset.glsl"
layout(location = 2) in vec4 vUvs;
layout(location = 3) in vec3 vPosition;
layout(location = 4) in vec4 vTangent;
layout(binding = 5) uniform sampler2D metalRoughMap;
layout(binding = 6) uniform sampler2D normalMap;
layout(binding = 7) uniform sampler2D occlusionMap;
layout(binding = 8) uniform sampler2D emissiveMap;

vec3 unit(vec3 vector)
{
    return vector * inversesqrt(max(dot(vector, vector), 1e-36));
}

vec3 alongSurface(vec3 direction, vec3 normal)
{
    return unit(direction - normal * dot(normal, direction));
}

vec3 frontNormal()
{
    if (!material.faceted)
        return unit(vNormal);
    vec3 across = cross(unit(dFdx(vPosition)), unit(dFdy(vPosition)));
    return unit((dot(across, toViewer) > 0.0) == gl_FrontFacing ? across : -across);
}

vec3 bumped(vec3 normal)
{
    // With no tangents in the file, they come from how position and UV change across the pixel.
    vec2 uv = place(NormalMap, vUvs);
    vec2 uvX = dFdx(uv);
    vec2 uvY = dFdy(uv);
    float handedness = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 right = alongSurface(handedness * (dFdx(vPosition) * uvY.y - dFdy(vPosition) * uvX.y), normal);
    // A map's green points up the image, and v runs down it.
    vec3 up = alongSurface(handedness * (dFdx(vPosition) * uvY.x - dFdy(vPosition) * uvX.x), normal);
    if (abs(vTangent.w) > 0.5) {
        right = alongSurface(vTangent.xyz, normal);
        up = cross(normal, right) * sign(vTangent.w);
    }
    vec3 bump = 2.0 * texture(normalMap, uv).xyz - 1.0;
    return unit(material.normalScale * (bump.x * right + bump.y * up) + bump.z * normal);
}

Surface surfaceOf(vec3 color)
{
    vec2 uv = place(MetalRoughMap, vUvs);
    if (material.glossy) {
        vec4 texel = colorAt(metalRoughMap, uv);
        return specularGlossy(color, material.specular * texel.rgb, (1.0 - material.roughness) * texel.a);
    }
    vec4 texel = texture(metalRoughMap, uv);
    return metalRough(color, material.metallic * texel.b, material.roughness * texel.g);
}

vec3 lit(vec3 color)
{
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = frontNormal();
    float sunShare = sunlight(inShadowMap(vPosition, side * normal));
    if (material.normalScale != 0.0)
        normal = bumped(normal);
    float occlusion = mix(1.0, texture(occlusionMap, place(OcclusionMap, vUvs)).r, material.occlusionStrength);
    vec3 glow = material.emissive * colorAt(emissiveMap, place(EmissiveMap, vUvs)).rgb;
    return toneMapped(shade(surfaceOf(color), side * normal, sunShare, occlusion) + glow);
}

void main()
{
    fragColor = vec4(0.0);
    if (!isAlive())
        return;
#ifdef DEEP
    lookFrom(vPosition);
#endif
    vec4 color = vColor;
    if (material.hasBaseMap)
        color *= colorAt(baseMap, place(BaseColorMap, vUvs));
    vec3 shown = color.rgb;
    if (!material.unlit)
        shown = lit(color.rgb);
    if (color.a < material.alphaCutoff)
        discard;
    shown = toSrgb(clamp(shown, 0.0, 1.0));
#ifdef DEEP
    shown = fogged(shown, inFog(vPosition));
#endif
    fragColor = (material.blended ? clamp(color.a, 0.0, 1.0) : 1.0) * vec4(shown, 1.0);
}

#endif
