// Reads a point of a surface from its material and its maps.
#include "maps.glsl"
#ifdef IRIDESCENCE
#include "../lighting/iridescence.glsl"
#endif

#ifdef ALL_FEATURES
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

// Returns a map's right and up on the surface, and the normal.
mat3 tangentFrame(vec3 normal, vec2 uv)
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
    return mat3(right, up, normal);
}

vec3 bumped(mat3 axes, vec4 texel, float scale)
{
    return scale == 0.0 ? axes[2] : unit(axes * ((2.0 * texel.xyz - 1.0) * vec3(scale, scale, 1.0)));
}
#endif

// A normal that turns within a pixel would sparkle, so that counts as roughness.
float roughened(float roughness, vec3 normal)
{
#ifdef SCENE_LIGHTS
    vec3 byX = dFdx(normal);
    vec3 byY = dFdy(normal);
    return min(max(roughness, 0.045) + sqrt(max(dot(byX, byX), dot(byY, byY))), 1.0);
#else
    return max(roughness, 0.1414);
#endif
}

// `front` is the normal of the side that the winding calls the front, and `side` is -1 where the back shows.
Surface surfaceAt(vec3 point, vec3 toViewer, vec3 front, float side, vec3 color, vec4 uvs)
{
    Surface surface;
    surface.point = point;
    surface.toViewer = toViewer;
    surface.normal = side * front;
#if HAS(NormalMap)
    surface.normal = side * bumped(tangentFrame(front, place(NormalMap, uvs)), normalAt(uvs), material.normalScale);
#endif
    surface.toCamera = clamp(dot(surface.normal, toViewer), 0.001, 1.0);

    vec4 texel = metalRoughAt(uvs);
    float weight = material.specularWeight * specularWeightAt(uvs).a;
    float roughness = material.roughness * texel.g;
#ifdef TINTS_HIGHLIGHTS
    surface.metallic = material.metallic * texel.b;
    vec3 headOn = material.specular;
#else
    surface.metallic = 0.0;
    vec3 headOn = material.specular.rrr;
#endif
    surface.diffuse = color * (1.0 - surface.metallic);
    surface.dielectric = weight * min(headOn * specularColorAt(uvs).rgb, 1.0);
    surface.metal = color;
#ifdef ALL_FEATURES
    if (material.glossy) {
        roughness = 1.0 - (1.0 - material.roughness) * texel.a;
        surface.metallic = 0.0;
        surface.dielectric = material.specular * texel.rgb;
        surface.diffuse = color * (1.0 - brightest(surface.dielectric));
    }
#endif
    surface.grazing = mix(weight, 1.0, surface.metallic);
    surface.roughness = roughened(roughness, front);
    surface.occlusion = mix(1.0, occlusionAt(uvs).r, material.occlusionStrength);

#ifdef CLEARCOAT
    surface.coatWeight = material.coatWeight * coatWeightAt(uvs).r;
    surface.coatRoughness = roughened(material.coatRoughness * coatRoughnessAt(uvs).g, front);
    surface.coatNormal = side * front;
#if HAS(CoatNormalMap)
    surface.coatNormal = side * bumped(tangentFrame(front, place(CoatNormalMap, uvs)), coatNormalAt(uvs), material.coatNormalScale);
#endif
#endif
#ifdef SHEEN
    surface.sheenColor = material.sheenColor * sheenColorAt(uvs).rgb;
    surface.sheenRoughness = max(material.sheenRoughness * sheenRoughnessAt(uvs).a, 0.01);
#endif
#ifdef TRANSMISSION
    surface.transmission = material.transmission * transmissionWeightAt(uvs).r;
    surface.thickness = material.thickness * thicknessAt(uvs).g * vHandednessAndScale.y;
#endif
#ifdef IRIDESCENCE
    float nanometres = mix(material.filmThickness.x, material.filmThickness.y, filmThicknessAt(uvs).g);
    float film = nanometres > 0.0 ? material.iridescence * iridescenceWeightAt(uvs).r : 0.0;
    surface.dielectric = mix(surface.dielectric, filmReflectance(surface.dielectric, nanometres, surface.toCamera), film);
    surface.metal = mix(surface.metal, filmReflectance(surface.metal, nanometres, surface.toCamera), film);
#endif
#ifdef ANISOTROPY
    vec2 grain = material.anisotropyDirection;
#if HAS(AnisotropyDirectionMap)
    grain = mat2(grain, -grain.y, grain.x) * (2.0 * anisotropyDirectionAt(uvs).rg - 1.0);
#endif
    vec3 along = tangentFrame(front, place(AnisotropyDirectionMap, uvs)) * vec3(grain, 0.0);
    // A mesh with neither tangents nor UVs is brushed round its y axis.
    surface.alongGrain = alongSurface(dot(along, along) > 0.0 ? along : cross(vec3(1e-4, 1.0, 0.0), front), surface.normal);
    surface.acrossGrain = cross(surface.normal, surface.alongGrain);
    surface.anisotropy = material.anisotropy * anisotropyDirectionAt(uvs).b;
#endif
    return surface;
}
