// A thin film's interference, after Belcour and Barla, with the constants of KHR_materials_iridescence.

// Returns the eye's response, in XYZ, to two waves that differ by this path in micrometres, and by this phase.
vec3 sensitivity(float path, vec3 shift)
{
    // Each of the colour matching functions is a Gaussian, and X has a second one.
    const vec4 Heights = vec4(0.84659, 1.00022, 1.00112, 0.15387);
    const vec4 Middles = vec4(1.6810, 1.7953, 2.2084, 2.2399);
    const vec4 Variances = vec4(4.3278e-3, 9.3046e-3, 6.6121e-3, 4.5282e-3);
    float phase = 2.0 * Pi * path;
    vec4 lobes = Heights * cos(Middles * phase + shift.xyzx) * exp(-phase * phase * Variances);
    return vec3(lobes.x + lobes.w, lobes.yz);
}

// Returns the Fresnel term of a film, in nanometres, over a base that reflects so much head on.
vec3 filmFresnel(vec3 base, float thickness, float outside)
{
    const mat3 XyzToRgb = mat3(3.2404542, -0.9692660, 0.0556434, -1.5371385, 1.8760108, -0.2040259, -0.4985314, 0.0415560, 1.0572252);
    float ior = mix(1.0, material.filmIor, smoothstep(0.0, 0.03, thickness));
    float inside = sqrt(1.0 - (1.0 - outside * outside) / (ior * ior));
    vec3 root = sqrt(clamp(base, 0.0, 0.9999));
    vec3 baseIor = (1.0 + root) / (1.0 - root);

    float top = mix(squared((ior - 1.0) / (ior + 1.0)), 1.0, fifthPower(1.0 - outside));
    vec3 contrast = (baseIor - ior) / (baseIor + ior);
    vec3 bottom = mix(contrast * contrast, vec3(1.0), fifthPower(1.0 - inside));
    vec3 roundTrip = clamp(top * bottom, 1e-5, 0.9999);
    vec3 returned = squared(1.0 - top) * bottom / (1.0 - roundTrip);

    // A wave turns by half a cycle where it meets something denser.
    vec3 shift = Pi * (1.0 + vec3(lessThan(baseIor, vec3(ior))));
    float path = 2e-3 * ior * thickness * inside;
    vec3 fresnel = top + returned;
    vec3 amplitude = returned - (1.0 - top);
    for (float order = 1.0; order <= 2.0; ++order) {
        amplitude *= sqrt(roundTrip);
        fresnel += 2.0 * amplitude * (XyzToRgb * sensitivity(order * path, order * shift));
    }
    return max(fresnel, 0.0);
}

// Returns the reflectance head on with which Schlick's curve gives the film's colour at this angle.
vec3 filmReflectance(vec3 base, float thickness, float toCamera)
{
    float grazing = min(fifthPower(1.0 - toCamera), 0.9999);
    return (filmFresnel(base, thickness, toCamera) - grazing) / (1.0 - grazing);
}
