// One sun in a grey studio, on glTF's surfaces. All light is multiplied by pi already, and white indoors.
const float Sun = 0.88;
const float Ceiling = 0.62;
const float Ground = 0.3;

struct Surface {
    vec3 diffuse;
    vec3 reflectance; // Seen head on.
    float roughness;
};

Surface metalRough(vec3 color, float metallic, float roughness)
{
    return Surface(color * (1.0 - metallic), mix(vec3(0.04), color, metallic), roughness);
}

Surface specularGlossy(vec3 color, vec3 specular, float glossiness)
{
    return Surface(color * (1.0 - max(specular.r, max(specular.g, specular.b))), specular, 1.0 - glossiness);
}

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

float fifthPower(float x)
{
    return x * x * x * x * x;
}

// This is GGX, with the linear fit of Smith's visibility and Schlick's Fresnel.
vec3 sunlit(Surface surface, vec3 normal, vec3 toViewer, float toCamera, float alpha)
{
    vec3 halfway = normalize(frame.toSun + toViewer);
    float toSun = max(dot(normal, frame.toSun), 0.0);
    float toHalfway = clamp(dot(normal, halfway), 0.0, 1.0);
    float lobe = alpha / (toHalfway * toHalfway * (alpha * alpha - 1.0) + 1.0);
    float visibility = 0.5 / mix(2.0 * toSun * toCamera, toSun + toCamera, alpha);
    vec3 fresnel = mix(surface.reflectance, vec3(1.0), fifthPower(1.0 - dot(halfway, toViewer)));
    return (surface.diffuse * (1.0 - fresnel) + fresnel * lobe * lobe * visibility) * Sun * toSun * frame.sunColor;
}

vec3 shade(Surface surface, vec3 normal, vec3 toViewer, float sunShare, float occlusion)
{
    float toCamera = clamp(dot(normal, toViewer), 0.001, 1.0);
    float alpha = max(surface.roughness * surface.roughness, 0.02);
    vec3 grazing = max(vec3(1.0 - surface.roughness), surface.reflectance);
    vec3 rim = mix(surface.reflectance, grazing, fifthPower(1.0 - toCamera));
    // A rough reflection leans towards the normal.
    vec3 mirrored = normalize(mix(reflect(-toViewer, normal), normal, alpha));
    vec3 ambient = surface.diffuse * (1.0 - rim) * gathered(normal) + rim * studio(mirrored, surface.roughness);
    return sunShare * sunlit(surface, normal, toViewer, toCamera, alpha) + frame.skyColor * occlusion * ambient;
}

// Khronos's PBR Neutral curve. It takes off the haze that every dielectric reflects, leaves colours as they are up
// to a knee, and rolls the brightest channel off towards 1 above it without a change of hue.
vec3 toneMapped(vec3 color)
{
    const float Haze = 0.04;
    const float Knee = 0.8 - Haze;
    float least = min(min(color.r, color.g), min(color.b, 2.0 * Haze));
    color -= least - least * least / (4.0 * Haze);
    float peak = max(max(color.r, color.g), max(color.b, Knee));
    float rolled = 1.0 - (1.0 - Knee) * (1.0 - Knee) / (peak + 1.0 - 2.0 * Knee);
    return mix(vec3(rolled), color * (rolled / peak), 1.0 / (0.15 * (peak - rolled) + 1.0));
}
