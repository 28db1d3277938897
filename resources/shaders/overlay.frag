#version 440
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec2 vTexel;
layout(location = 0) out vec4 fragColor;

const vec3 Wire = vec3(0.2, 1.0, 0.75);
const vec3 Even = vec3(1.0, 0.62, 0.15);
const vec3 Odd = vec3(0.1, 0.2, 0.6);

// A square a texel. Where those are smaller than pixels they would alias, so they fade out.
void main()
{
    vec2 perPixel = fwidth(vTexel);
    float contrast = 1.0 - smoothstep(0.7, 1.2, min(perPixel.x, perPixel.y));
    vec2 wave = clamp((abs(mod(vTexel - 0.5, 2.0) - 1.0) - 0.5) * 2.0 / max(perPixel, 1e-4), -1.0, 1.0);
    vec4 checker = vec4(mix(Odd, Even, 0.5 + 0.5 * contrast * wave.x * wave.y), 1.0) * 0.4;
    fragColor = frame.overlayIsWire ? vec4(Wire, 1.0) * 0.6 : checker;
}
