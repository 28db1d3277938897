// These turn light into what a display can show. Each takes and returns linear sRGB.

// Khronos's PBR Neutral curve. It takes off the haze that every dielectric reflects, leaves colours as they are up
// to a knee, and rolls the brightest channel off towards 1 above it without a change of hue.
const float Haze = 0.04;

vec3 neutral(vec3 color)
{
    const float Knee = 0.8 - Haze;
    float least = min(min(color.r, color.g), min(color.b, 2.0 * Haze));
    color -= least - least * least / (4.0 * Haze);
    float peak = max(brightest(color), Knee);
    float rolled = 1.0 - squared(1.0 - Knee) / (peak + 1.0 - 2.0 * Knee);
    return mix(vec3(rolled), color * (rolled / peak), 1.0 / (0.15 * (peak - rolled) + 1.0));
}

// Stephen Hill's fit of the ACES film look, brightened for a lit room as in three.js.
vec3 aces(vec3 color)
{
    const mat3 ToFilm = mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
    const mat3 FromFilm = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
    vec3 film = ToFilm * color / 0.6;
    return FromFilm * ((film * (film + 0.0245786) - 0.000090537) / (film * (0.983729 * film + 0.432951) + 0.238081));
}

// Troy Sobotka's AgX in Rec. 2020, with Benjamin Wrensch's polynomial for its contrast.
vec3 agx(vec3 color)
{
    const mat3 ToRec2020 = mat3(0.6274, 0.0691, 0.0164, 0.3293, 0.9195, 0.0880, 0.0433, 0.0113, 0.8956);
    const mat3 FromRec2020 = mat3(1.6605, -0.1246, -0.0182, -0.5876, 1.1329, -0.1006, -0.0728, -0.0083, 1.1187);
    const mat3 Inset = mat3(0.856627, 0.137319, 0.111898, 0.095121, 0.761242, 0.076799, 0.048252, 0.101439, 0.811302);
    const mat3 Outset = mat3(1.127101, -0.141330, -0.141330, -0.110607, 1.157824, -0.110607, -0.016494, -0.016494, 1.251936);
    const float DarkestStop = -12.47393;
    const float Stops = 16.5;
    vec3 x = clamp((log2(max(Inset * ToRec2020 * color, 1e-10)) - DarkestStop) / Stops, 0.0, 1.0);
    vec3 curve = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    return FromRec2020 * pow(max(Outset * curve, 0.0), vec3(2.2));
}

vec3 toneMapped(vec3 light)
{
    if (frame.toneMapping < 0)
        return clamp(light, 0.0, 6e4);
    vec3 color = frame.exposure * light;
    if (frame.toneMapping == 0)
        color = neutral(color);
    else if (frame.toneMapping == 1)
        color = aces(color);
    else if (frame.toneMapping == 2)
        color = agx(color);
    return clamp(color, 0.0, 1.0);
}
