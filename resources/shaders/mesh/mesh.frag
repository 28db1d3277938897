#version 440
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "../shadow/shadow.glsl"
#include "lighting.glsl"
#include "material.glsl"

// Without ALL_FEATURES it serves lit, opaque, smooth triangles with at most a base colour map and no morphs.

layout(location = 0) in vec3 vPosition;
layout(location = 1) in vec3 vNormal;
#ifdef ALL_FEATURES
layout(location = 2) in vec4 vColor;
layout(location = 3) in vec4 vUvs;
layout(location = 4) in vec4 vTangent;
layout(location = 5) flat in float vHandedness;
#else
layout(location = 2) in vec3 vColor;
layout(location = 3) in vec2 vUv;
#endif
layout(location = 0) out vec4 fragColor;
layout(binding = 4) uniform sampler2D baseMap;

vec3 toViewerFrom(vec3 point)
{
    return normalize(frame.eye.xyz - frame.eye.w * point);
}

#ifndef ALL_FEATURES

void main()
{
    vec3 point = atPixelCentre(vPosition);
    vec3 normal = normalize(atPixelCentre(vNormal)) * (gl_FrontFacing ? 1.0 : -1.0);
    vec3 color = atPixelCentre(vColor);
    // This is a branch and not a variant, so that a LOD with its colours baked in needs no other pipeline.
    if (material.hasBaseMap)
        color *= texture(baseMap, atPixelCentre(vUv)).rgb;
    float sunShare = 0.0;
    if (dot(normal, frame.toSun) > 0.0)
        sunShare = sunlight(clearOfSurface(point, normal));
    Surface surface = metalRough(max(color, 0.0), material.metallic, material.roughness);
    vec3 light = shade(surface, normal, toViewerFrom(point), sunShare, 1.0) + material.emissive;
    fragColor = vec4(fogged(toneMapped(light), point), 1.0);
}

#else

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

vec3 frontNormal(vec3 toViewer, bool showsFront)
{
    if (!material.faceted)
        return unit(atPixelCentre(vNormal));
    vec3 across = cross(unit(dFdx(vPosition)), unit(dFdy(vPosition)));
    return unit((dot(across, toViewer) > 0.0) == showsFront ? across : -across);
}

vec3 bumped(vec3 normal, vec2 uv)
{
    // With no tangents in the file, they come from how position and UV change across the pixel.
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

Surface surfaceOf(vec3 color, vec2 uv)
{
    vec4 texel = texture(metalRoughMap, uv);
    if (material.glossy)
        return specularGlossy(color, material.specular * texel.rgb, (1.0 - material.roughness) * texel.a);
    return metalRough(color, material.metallic * texel.b, material.roughness * texel.g);
}

vec3 lit(vec3 color, vec3 point, vec4 uvs, bool showsFront)
{
    float side = showsFront ? 1.0 : -1.0;
    vec3 toViewer = toViewerFrom(point);
    vec3 normal = frontNormal(toViewer, showsFront);
    float sunShare = sunlight(clearOfSurface(point, side * normal));
    if (material.normalScale != 0.0)
        normal = bumped(normal, place(NormalMap, uvs));
    float occlusion = mix(1.0, texture(occlusionMap, place(OcclusionMap, uvs)).r, material.occlusionStrength);
    vec3 glow = material.emissive * texture(emissiveMap, place(EmissiveMap, uvs)).rgb;
    Surface surface = surfaceOf(color, place(MetalRoughMap, uvs));
    return toneMapped(shade(surface, side * normal, toViewer, sunShare, occlusion) + glow);
}

void main()
{
    vec3 point = atPixelCentre(vPosition);
    vec4 uvs = atPixelCentre(vUvs);
    vec4 color = max(atPixelCentre(vColor), 0.0);
    if (material.hasBaseMap)
        color *= texture(baseMap, place(BaseColorMap, uvs));
    bool showsFront = gl_FrontFacing == (vHandedness >= 0.0);
    vec3 shown = color.rgb;
    if (!material.unlit)
        shown = lit(color.rgb, point, uvs, showsFront);
    if (color.a < material.alphaCutoff || (material.mayMirror && !showsFront && !material.doubleSided))
        discard;
    float opacity = material.blended ? min(color.a, 1.0) : 1.0;
    fragColor = opacity * vec4(fogged(clamp(shown, 0.0, 1.0), point), 1.0);
}

#endif
