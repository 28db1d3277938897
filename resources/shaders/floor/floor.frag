#version 440
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "../lighting/tone.glsl"
#include "../shadow/shadow.glsl"

layout(location = 0) in vec3 vPosition;
layout(location = 1) in vec3 vUvAndLight;
layout(location = 0) out vec4 fragColor;
layout(binding = 4) uniform sampler2D shades;

// The floor is flat and matte, so it is lit alike everywhere. These are the square roots of its colours in the sun.
const vec3 Dirt = vec3(0.182, 0.182, 0.19);
const vec3 Concrete = vec3(0.564, 0.564, 0.554);
const vec3 Paint = vec3(0.921, 0.898, 0.821);
// The shade keeps this share of the light.
const vec3 InShadow = vec3(0.334, 0.369, 0.461);

void main()
{
    // Seen at a slant, the mip level that the steeper axis asks for would blur the other.
    float shade = 2.0 * texture(shades, atPixelCentre(vUvAndLight.xy), -0.7).r - 1.0;
    vec3 root = mix(Concrete, shade < 0.0 ? Dirt : Paint, abs(shade));
    // The colours hold for the sun's usual height. The floor casts nothing, so it needs no offset against acne.
    vec3 point = atPixelCentre(vPosition);
    vec3 light = frame.floorLight;
    if (light.r < 0.0)
        light = mix(InShadow, vec3(1.0), sunlight(point) * frame.toSun.y / 0.73);
    vec3 color = root * root * vUvAndLight.z * light;
    // Its colours are those that the neutral curve leaves, once that has taken its haze off.
    if (frame.gradesFloor)
        color = toneMapped(color + Haze * light);
    fragColor = vec4(fogged(color, point), 1.0);
}
