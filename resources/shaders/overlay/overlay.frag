#version 440
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"

layout(location = 0) in vec2 vTexel;
layout(location = 0) out vec4 fragColor;

const vec3 Wire = vec3(0.033, 1.0, 0.523);
const vec3 Grid = vec3(0.85, 0.36, 0.01);

// In texels.
const float FineStep = 8.0;
const float BoldStep = 64.0;
// In buffer pixels, to either side of a line. A bold one also grows with the buffer's height.
const float LineReach = 1.2;
const float HeightPerBoldPixel = 800.0;
// The texels to a pixel between which each fades out.
const vec2 CheckerFade = vec2(0.7, 1.2);
const vec2 FineFade = vec2(1.5, 3.0);
const vec2 BoldFade = vec2(12.0, 24.0);
// The fine lines down the buffer between which the bold ones take over, and the share that the fine ones keep.
const vec2 Crowding = vec2(90.0, 130.0);
const float CrowdedFineShare = 0.15;
const float CheckerOpacity = 0.16;
const float GridOpacity = 0.7;
const float WireOpacity = 0.4;

float ramp(vec2 span, float value)
{
    return smoothstep(span.x, span.y, value);
}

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
    float checker = wave.x * wave.y * (1.0 - ramp(CheckerFade, finest));
    float crowded = ramp(Crowding, frame.targetSize.y * finest / FineStep);
    float fine = lineEvery(FineStep, perPixel, LineReach) * (1.0 - ramp(FineFade, finest));
    float boldReach = max(LineReach, frame.targetSize.y / HeightPerBoldPixel);
    float bold = lineEvery(BoldStep, perPixel, boldReach) * (1.0 - ramp(BoldFade, finest));
    float line = mix(fine, max(bold, CrowdedFineShare * fine), crowded);

    vec4 squares = CheckerOpacity * abs(checker) * vec4(vec3(step(0.0, checker)), 1.0);
    vec4 texels = mix(squares, vec4(Grid, 1.0), GridOpacity * line);
    fragColor = frame.overlayIsWire ? WireOpacity * vec4(Wire, 1.0) : texels;
}
