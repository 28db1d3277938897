// Where to look a point's shadow up: clear of the surface, on its sunny side, and further out the more it slopes away.
vec3 inShadowMap(vec3 point, vec3 normal)
{
    float facing = dot(normal, frame.toSun);
    vec3 lifted = point + frame.shadowFilterUnits * (normal * 2.0 * sqrt(max(1.0 - facing * facing, 0.0)) + frame.toSun);
    return (frame.worldToShadowMap * vec4(lifted, 1.0)).xyz;
}
