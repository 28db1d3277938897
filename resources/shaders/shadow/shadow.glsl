layout(binding = 1) uniform sampler2DShadow shadowMap;

// Each tap compares and blends four texels, so these four make a smooth kernel at least three texels wide.
float filteredShadow(vec3 at)
{
    vec2 reach = 0.5 * frame.shadowFilter;
    // The floor can lie beyond the furthest caster.
    float depth = min(at.z, 1.0);
    return 0.25 * (textureLod(shadowMap, vec3(at.xy + vec2(-reach.x, -reach.y), depth), 0.0)
                   + textureLod(shadowMap, vec3(at.xy + vec2(reach.x, -reach.y), depth), 0.0)
                   + textureLod(shadowMap, vec3(at.xy + vec2(-reach.x, reach.y), depth), 0.0)
                   + textureLod(shadowMap, vec3(at.xy + vec2(reach.x, reach.y), depth), 0.0));
}

// Returns 1 in full sun and 0 in full shadow. A square that follows the camera has an edge, where its shadows
// give way to their mean.
float sunlight(vec3 point)
{
    vec3 at = (frame.worldToShadowMap * vec4(point, 1.0)).xyz;
    vec2 place = abs(at.xy * frame.shadowFade.xy + frame.shadowFade.zw);
    float beyond = smoothstep(0.8, 0.98, max(place.x, place.y));
    float share = 1.0;
    if (beyond < 1.0 && all(lessThan(abs(at.xy - 0.5), vec2(0.5))))
        share = filteredShadow(at);
    return mix(share, frame.farSunlight, beyond);
}

// A surface that casts looks its shadow up on its sunny side, and further out the more it slopes away.
vec3 clearOfSurface(vec3 point, vec3 normal)
{
    float facing = dot(normal, frame.toSun);
    return point + frame.shadowFilterUnits * (normal * 2.0 * sqrt(max(1.0 - facing * facing, 0.0)) + frame.toSun);
}
