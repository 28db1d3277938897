layout(binding = 1) uniform sampler2DShadow shadowMap;

bool isInWindow(vec3 at)
{
    return all(lessThan(abs(at.xy - 0.5), vec2(0.5)));
}

// 1 in full sun and 0 in full shadow. Each tap compares and blends four texels, so these four make a smooth
// kernel at least three texels wide.
float sunlight(vec3 at)
{
    if (!isInWindow(at))
        return 1.0;
    vec2 reach = 0.5 * frame.shadowFilter;
    // The floor can lie beyond the furthest caster.
    float depth = min(at.z, 1.0);
    return 0.25 * (textureLod(shadowMap, vec3(at.xy + vec2(-reach.x, -reach.y), depth), 0.0)
                 + textureLod(shadowMap, vec3(at.xy + vec2(reach.x, -reach.y), depth), 0.0)
                 + textureLod(shadowMap, vec3(at.xy + vec2(-reach.x, reach.y), depth), 0.0)
                 + textureLod(shadowMap, vec3(at.xy + vec2(reach.x, reach.y), depth), 0.0));
}

// The same from one tap, for a surface too small to show the difference.
float roughSunlight(vec3 at)
{
    // On the software renderer, a branch would cost more than the taps that it saves.
    vec2 place = abs(at.xy - 0.5);
    return max(textureLod(shadowMap, vec3(at.xy, min(at.z, 1.0)), 0.0), step(0.5, max(place.x, place.y)));
}

#ifndef DEEP
// With MSAA, a face that is seen edge on would look its shadow up far beyond its corners.
vec3 nearItsFace(vec3 at, vec3 atCorner)
{
    return all(lessThan(fwidth(at), frame.steepestLookup)) ? at : atCorner;
}
#else
#define nearItsFace(at, atCorner) at

// A square that follows the camera has an edge, where its shadows give way to their mean.
float fadingSunlight(vec3 at)
{
    vec2 place = abs(at.xy * frame.shadowFade.xy + frame.shadowFade.zw);
    float beyond = smoothstep(0.8, 0.98, max(place.x, place.y));
    return beyond < 1.0 ? mix(sunlight(at), frame.farSunlight, beyond) : frame.farSunlight;
}
#define sunlight fadingSunlight
#define roughSunlight fadingSunlight
#endif
