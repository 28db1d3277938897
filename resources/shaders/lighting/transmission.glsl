// Glass shows the picture that the GlassPass drew, where a ray leaves it.
layout(binding = 8) uniform sampler2D behindGlass;

// A cubic B-spline, from four bilinear taps, hides the blocks of a small mip level.
vec3 smoothlyFrom(int level, vec2 uv)
{
    vec2 size = vec2(textureSize(behindGlass, level));
    vec2 place = uv * size - 0.5;
    vec2 t = fract(place);
    vec2 rest = 1.0 - t;
    vec2 second = 2.0 / 3.0 - t * t * (1.0 - t / 2.0);
    vec2 fourth = t * t * t / 6.0;
    vec2 lowShare = rest * rest * rest / 6.0 + second;
    vec2 low = (floor(place) - 0.5 + second / lowShare) / size;
    vec2 high = (floor(place) + 1.5 + fourth / (1.0 - lowShare)) / size;
    float lod = float(level);
    return mix(mix(textureLod(behindGlass, high, lod), textureLod(behindGlass, vec2(low.x, high.y), lod), lowShare.x),
               mix(textureLod(behindGlass, vec2(high.x, low.y), lod), textureLod(behindGlass, low, lod), lowShare.x),
               lowShare.y).rgb;
}

vec3 seenThrough(Surface surface, float ior)
{
    vec3 leaves = surface.point + surface.thickness * refract(-surface.toViewer, surface.normal, 1.0 / ior);
    vec4 place = frame.worldToPicture * vec4(leaves, 1.0);
    vec2 uv = place.xy / max(place.w, 1e-6);

    // Roughness blurs nothing where the glass is no denser than air.
    float coarsest = floor(log2(max(frame.targetSize.x, frame.targetSize.y)));
    float lod = min(log2(frame.targetSize.x) * surface.roughness * clamp(2.0 * ior - 2.0, 0.0, 1.0), coarsest);
    return mix(smoothlyFrom(int(lod), uv), smoothlyFrom(int(ceil(lod)), uv), fract(lod));
}

vec3 transmittedLight(Surface surface)
{
    vec3 light = seenThrough(surface, material.ior);
#ifdef DISPERSION
    float spread = 0.025 * (material.ior - 1.0) * material.dispersion;
    light.r = seenThrough(surface, max(material.ior - spread, 1.0)).r;
    light.b = seenThrough(surface, material.ior + spread).b;
#endif
    return light * exp(-material.absorption * surface.thickness * frame.metresPerUnit);
}
