#version 440
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec2 vTexel;
layout(location = 1) in float vHeightShare;
layout(location = 0) out vec4 fragColor;

const vec3 Wire = vec3(0.2, 1.0, 0.75);
const vec3 Grid = vec3(1.0, 0.62, 0.15);

float lineEvery(float texels, vec2 perPixel, float reach)
{
    vec2 pixelsToLine = abs(mod(vTexel + 0.5 * texels, texels) - 0.5 * texels) / perPixel;
    return clamp(reach - min(pixelsToLine.x, pixelsToLine.y), 0.0, 1.0);
}

// A square a texel, and a line every 8. Either would alias where it is too fine, so it fades out.
// A tall buffer is seen reduced, where those lines would merge, so there they give way to a bolder one every 64.
void main()
{
    vec2 perPixel = max(fwidth(vTexel), 1e-4);
    float finest = min(perPixel.x, perPixel.y);
    vec2 wave = clamp((abs(mod(vTexel - 0.5, 2.0) - 1.0) - 0.5) * 2.0 / perPixel, -1.0, 1.0);
    float checker = wave.x * wave.y * (1.0 - smoothstep(0.7, 1.2, finest));
    float bufferHeight = 1.0 / fwidth(vHeightShare);
    float crowded = smoothstep(90.0, 130.0, bufferHeight * finest / 8.0);
    float fine = lineEvery(8.0, perPixel, 1.2) * (1.0 - smoothstep(1.5, 3.0, finest));
    float bold = lineEvery(64.0, perPixel, max(1.2, bufferHeight / 800.0)) * (1.0 - smoothstep(12.0, 24.0, finest));
    float line = mix(fine, max(bold, 0.15 * fine), crowded);

    vec4 texels = mix(0.16 * abs(checker) * vec4(vec3(step(0.0, checker)), 1.0), vec4(Grid, 1.0), 0.6 * line);
    fragColor = frame.overlayIsWire ? 0.4 * vec4(Wire, 1.0) : texels;
}
