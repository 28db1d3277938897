// These give the light of a scene's own environment, and how much of it a surface sends on.
layout(binding = 4) uniform sampler2D brdfTable; // See BrdfTable.h.

#ifdef ENVIRONMENT
layout(binding = 5) uniform samplerCube environment;

const float RoughestLevel = 5.0; // EnvironmentMap has the same.

vec3 matteLight(vec3 normal)
{
    vec3 mixed = normal * normal.yzx;
    vec3 squares = normal * normal;
    vec4 light = frame.irradiance[0]
                 + frame.irradiance[1] * normal.x + frame.irradiance[2] * normal.y + frame.irradiance[3] * normal.z
                 + frame.irradiance[4] * mixed.x + frame.irradiance[5] * mixed.y + frame.irradiance[6] * mixed.z
                 + frame.irradiance[7] * (squares.x - squares.y) + frame.irradiance[8] * (3.0 * squares.z - 1.0)
                 + frame.irradiance[9] * max(dot(normal, frame.irradiance[10].xyz), 0.0);
    return frame.mapIntensity * max(light.rgb, 0.0);
}

vec3 mirroredLight(vec3 normal, vec3 toViewer, float roughness)
{
    // A rough reflection leans towards the normal.
    vec3 direction = mix(reflect(-toViewer, normal), normal, squared(squared(roughness)));
    return frame.mapIntensity * textureLod(environment, direction, RoughestLevel * roughness * (2.0 - roughness)).rgb;
}
#endif

vec3 tableAt(float cosine, float roughness)
{
    return textureLod(brdfTable, vec2(roughness, cosine), 0.0).rgb;
}

// Returns how much of an even light a GGX lobe reflects, with what bounces between its facets (Fdez-Aguera).
vec3 specularAlbedo(vec3 reflectance, float grazing, float toCamera, float roughness)
{
    vec2 shares = tableAt(toCamera, roughness).xy;
    vec3 meanFresnel = mix(reflectance, vec3(1.0), 1.0 / 21.0);
    return (reflectance * shares.x + grazing * shares.y) / (1.0 - (1.0 - shares.x - shares.y) * meanFresnel);
}

// Returns the factor that adds those bounces to the highlight of a light (Turquin).
vec3 scatteringGain(vec3 reflectance, float toCamera, float roughness)
{
    vec2 shares = tableAt(toCamera, roughness).xy;
    return 1.0 + reflectance * (1.0 / (shares.x + shares.y) - 1.0);
}

float sheenAlbedo(float cosine, float roughness)
{
    return tableAt(cosine, roughness).z;
}
