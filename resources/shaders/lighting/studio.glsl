// A grey studio surrounds a scene that has no light of its own. It gives what environment.glsl gives, with no
// texture.
const float Ceiling = 0.62;
const float Ground = 0.3;

// What a matte surface that faces this way gathers from the studio.
float gathered(vec3 direction)
{
    return mix(Ground, Ceiling, 0.5 + 0.5 * direction.y);
}

float edge(float inside, float blur)
{
    return clamp(0.5 + inside / blur, 0.0, 1.0);
}

// What a mirror sees: dark walls over a lighter ground, a light overhead and a softbox on each wall. Roughness
// blurs it, until it is what a matte surface gathers.
float studio(vec3 direction, float roughness)
{
    float blur = 0.02 + 1.2 * roughness * roughness;
    float room = mix(0.22 - 0.16 * direction.y, 0.14 + 0.3 * direction.y, edge(direction.y, blur));
    float across = max(abs(direction.x), abs(direction.z)) - 2.6 * min(abs(direction.x), abs(direction.z));
    float softboxes = edge(min(0.3 * across, 0.26 - abs(direction.y - 0.26)), blur);
    float overhead = edge(direction.y - 0.87, blur);
    return mix(room + 1.1 * softboxes + 1.5 * overhead, gathered(direction), smoothstep(0.3, 0.9, roughness));
}

vec3 matteLight(vec3 normal)
{
    return frame.skyColor * gathered(normal);
}

vec3 mirroredLight(vec3 normal, vec3 toViewer, float roughness)
{
    // A rough reflection leans towards the normal.
    vec3 direction = normalize(mix(reflect(-toViewer, normal), normal, max(squared(roughness), 0.02)));
    return frame.skyColor * studio(direction, roughness);
}

vec3 specularAlbedo(vec3 reflectance, float grazing, float toCamera, float roughness)
{
    return mix(reflectance, max(vec3(grazing * (1.0 - roughness)), reflectance), fifthPower(1.0 - toCamera));
}

vec3 scatteringGain(vec3 reflectance, float toCamera, float roughness)
{
    return vec3(1.0);
}

float sheenAlbedo(float cosine, float roughness)
{
    return mix(0.45 * fifthPower(1.0 - cosine), 0.5 - 0.34 * cosine, roughness);
}
