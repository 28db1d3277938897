// Gathers all the light on a surface, and lays its layers over one another.
#ifdef SCENE_LIGHTS
#include "environment.glsl"
#else
#include "studio.glsl"
#endif
#include "brdf.glsl"
#ifdef PUNCTUAL
#include "lights.glsl"
#endif
#ifdef TRANSMISSION
#include "transmission.glsl"
#endif

vec3 albedoOf(Surface surface, vec3 reflectance)
{
    return specularAlbedo(reflectance, surface.grazing, surface.toCamera, surface.roughness);
}

#if defined(ENVIRONMENT) || !defined(SCENE_LIGHTS)
// A brushed surface mirrors as if it were bent round its grain.
vec3 mirroringNormal(Surface surface)
{
#ifdef ANISOTROPY
    vec3 bent = surface.toViewer - surface.acrossGrain * dot(surface.acrossGrain, surface.toViewer);
    return normalize(mix(normalize(bent), surface.normal, squared(squared(1.0 - surface.anisotropy * (1.0 - surface.roughness)))));
#else
    return surface.normal;
#endif
}

void addSurroundings(inout Reflected reflected, Surface surface)
{
    vec3 matte = surface.occlusion * matteLight(surface.normal);
    vec3 mirrored = surface.occlusion * mirroredLight(mirroringNormal(surface), surface.toViewer, surface.roughness);
#ifdef CLEARCOAT
    float onCoat = clamp(dot(surface.coatNormal, surface.toViewer), 0.0, 1.0);
    reflected.coat += surface.occlusion * mirroredLight(surface.coatNormal, surface.toViewer, surface.coatRoughness)
                      * specularAlbedo(vec3(CoatReflectance), 1.0, onCoat, surface.coatRoughness);
#endif
#ifdef SHEEN
    float caught = sheenAlbedo(surface.toCamera, surface.sheenRoughness);
    reflected.sheen += caught * matte;
    matte *= 1.0 - brightest(surface.sheenColor) * caught;
    mirrored *= 1.0 - brightest(surface.sheenColor) * caught;
#endif
    vec3 dielectric = albedoOf(surface, surface.dielectric);
    reflected.diffuse += matte * (1.0 - dielectric);
    vec3 albedo = dielectric;
    if (surface.metallic > 0.0)
        albedo = mix(dielectric, albedoOf(surface, surface.metal), surface.metallic);
    reflected.specular += mirrored * albedo;
}
#endif

// `shadowNormal` is the surface's own, before any map has bent it.
vec3 shade(Surface surface, vec3 shadowNormal, vec3 glow)
{
    Reflected reflected = Reflected(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0));
#if defined(SUN) || !defined(SCENE_LIGHTS)
    if (faces(surface, frame.toSun)) {
        float share = sunlight(clearOfSurface(surface.point, shadowNormal));
        if (share > 0.0)
            addLight(reflected, surface, frame.toSun, frame.sunColor * share);
    }
#endif
#ifdef PUNCTUAL
    addPunctualLights(reflected, surface);
#endif
    reflected.specular *= scatteringGain(reflectanceOf(surface), surface.toCamera, surface.roughness);
#if defined(ENVIRONMENT) || !defined(SCENE_LIGHTS)
    addSurroundings(reflected, surface);
#endif
#ifdef TRANSMISSION
    vec3 passed = transmittedLight(surface) * (1.0 - albedoOf(surface, reflectanceOf(surface)));
    reflected.diffuse = mix(reflected.diffuse, passed, surface.transmission);
#endif

    vec3 light = surface.diffuse * reflected.diffuse + reflected.specular + glow;
#ifdef SHEEN
    light += surface.sheenColor * reflected.sheen;
#endif
#ifdef CLEARCOAT
    float fresnel = mix(CoatReflectance, 1.0, fifthPower(1.0 - clamp(dot(surface.coatNormal, surface.toViewer), 0.0, 1.0)));
    light = light * (1.0 - surface.coatWeight * fresnel) + surface.coatWeight * reflected.coat;
#endif
    return light;
}
