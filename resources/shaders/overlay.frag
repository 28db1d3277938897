#version 440
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec2 vTexel;
layout(location = 0) out vec4 fragColor;

const vec3 Wire = vec3(0.2, 1.0, 0.75);
const vec3 Grid = vec3(1.0, 0.62, 0.15);
const float TexelsPerBlock = 8.0;

// A square a texel, and a line round each block of them. Either would alias where it is too fine, so it fades out.
void main()
{
    vec2 perPixel = max(fwidth(vTexel), 1e-4);
    float finest = min(perPixel.x, perPixel.y);
    vec2 wave = clamp((abs(mod(vTexel - 0.5, 2.0) - 1.0) - 0.5) * 2.0 / perPixel, -1.0, 1.0);
    float checker = wave.x * wave.y * (1.0 - smoothstep(0.7, 1.2, finest));
    vec2 pixelsToLine = abs(mod(vTexel + 0.5 * TexelsPerBlock, TexelsPerBlock) - 0.5 * TexelsPerBlock) / perPixel;
    float line = clamp(1.2 - min(pixelsToLine.x, pixelsToLine.y), 0.0, 1.0) * (1.0 - smoothstep(1.5, 3.0, finest));

    vec4 texels = mix(0.16 * abs(checker) * vec4(vec3(step(0.0, checker)), 1.0), vec4(Grid, 1.0), 0.6 * line);
    fragColor = frame.overlayIsWire ? 0.4 * vec4(Wire, 1.0) : texels;
}
