// This is glTF's material model: what one point of a surface is, and what it makes of one light.
struct Surface {
    vec3 point;
    vec3 normal;
    vec3 toViewer;
    float toCamera; // It is the cosine between those two.
    vec3 diffuse;
    vec3 dielectric; // These two are reflected head on, by what is no metal and by what is.
    vec3 metal;
    float metallic;
    float grazing;
    float roughness;
    float occlusion;
#ifdef CLEARCOAT
    vec3 coatNormal;
    float coatWeight;
    float coatRoughness;
#endif
#ifdef SHEEN
    vec3 sheenColor;
    float sheenRoughness;
#endif
#ifdef TRANSMISSION
    float transmission;
    float thickness; // It is in world units.
#endif
#ifdef ANISOTROPY
    vec3 alongGrain; // The highlight stretches this way.
    vec3 acrossGrain;
    float anisotropy;
#endif
};

// Sums the light of each layer. The diffuse part is yet to be coloured.
struct Reflected {
    vec3 diffuse;
    vec3 specular;
    vec3 sheen;
    vec3 coat;
};

const float CoatReflectance = 0.04;

vec3 reflectanceOf(Surface surface)
{
    return mix(surface.dielectric, surface.metal, surface.metallic);
}

// Returns GGX's distribution, times pi and Smith's visibility, of which the studio takes the linear fit. The
// first three are cosines from the normal.
float ggx(float toLight, float toCamera, float toHalfway, float roughness)
{
    float alpha = roughness * roughness;
    float spread = toHalfway * toHalfway * (alpha * alpha - 1.0) + 1.0;
#ifdef SCENE_LIGHTS
    float shadowing = toLight * sqrt(mix(toCamera * toCamera, 1.0, alpha * alpha))
                      + toCamera * sqrt(mix(toLight * toLight, 1.0, alpha * alpha));
#else
    float shadowing = mix(2.0 * toLight * toCamera, toLight + toCamera, alpha);
#endif
    return 0.5 * alpha * alpha / max(spread * spread * shadowing, 1e-20);
}

#ifdef ANISOTROPY
float stretchedGgx(Surface surface, vec3 toLight, vec3 halfway)
{
    float across = squared(surface.roughness);
    vec3 alphas = vec3(mix(across, 1.0, squared(surface.anisotropy)), across, 1.0);
    mat3 axes = mat3(surface.alongGrain, surface.acrossGrain, surface.normal);
    vec3 facet = halfway * axes / alphas;
    vec3 light = toLight * axes;
    float shadowing = max(light.z, 0.0) * length(alphas * (surface.toViewer * axes)) + surface.toCamera * length(alphas * light);
    return 0.5 / max(alphas.x * alphas.y * squared(dot(facet, facet)) * shadowing, 1e-20);
}
#endif

#ifdef SHEEN
// Returns the Charlie distribution, times pi and Ashikhmin's visibility.
float charlie(float toLight, float toCamera, float toHalfway, float roughness)
{
    float sharpness = 1.0 / squared(roughness);
    float fibres = (1.0 + sharpness / 2.0) * pow(max(1.0 - toHalfway * toHalfway, 1e-4), sharpness / 2.0);
    return fibres * min(0.25 / (toLight + toCamera - toLight * toCamera), 1.0);
}
#endif

bool faces(Surface surface, vec3 toLight)
{
#ifdef CLEARCOAT
    return max(dot(surface.normal, toLight), dot(surface.coatNormal, toLight)) > 0.0;
#else
    return dot(surface.normal, toLight) > 0.0;
#endif
}

void addLight(inout Reflected reflected, Surface surface, vec3 toLight, vec3 light)
{
    // The base layer needs only the halfway vector's cosines, which follow from those of the two directions.
    float between = dot(toLight, surface.toViewer);
    float toUnit = inversesqrt(max(2.0 + 2.0 * between, 1e-6));
    vec3 halfway = (toLight + surface.toViewer) * toUnit;
    float facing = max(dot(surface.normal, toLight), 0.0);
    float toHalfway = clamp((facing + dot(surface.normal, surface.toViewer)) * toUnit, 0.0, 1.0);
    float rim = fifthPower(1.0 - (1.0 + between) * toUnit);
#ifdef CLEARCOAT
    vec3 onCoat = clamp(surface.coatNormal * mat3(toLight, surface.toViewer, halfway), 0.0, 1.0);
    reflected.coat += light * onCoat.x * mix(CoatReflectance, 1.0, rim) * ggx(onCoat.x, onCoat.y, onCoat.z, surface.coatRoughness);
#endif
    light *= facing;
#ifdef SHEEN
    reflected.sheen += light * charlie(facing, surface.toCamera, toHalfway, surface.sheenRoughness);
    light *= 1.0 - brightest(surface.sheenColor) * max(sheenAlbedo(surface.toCamera, surface.sheenRoughness),
                                                       sheenAlbedo(facing, surface.sheenRoughness));
#endif
#ifdef ANISOTROPY
    float lobe = stretchedGgx(surface, toLight, halfway);
#else
    float lobe = ggx(facing, surface.toCamera, toHalfway, surface.roughness);
#endif
    reflected.specular += light * lobe * mix(reflectanceOf(surface), vec3(surface.grazing), rim);
    reflected.diffuse += light * (1.0 - mix(surface.dielectric, vec3(surface.grazing), rim));
}
