#version 440
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"
#include "../shadow/shadow.glsl"

layout(location = 0) in vec3 vUvAndLight;
layout(location = 1) in vec3 vShadow;
#ifdef DEEP
layout(location = 2) in vec2 vFog;
#endif
layout(location = 0) out vec4 fragColor;

layout(binding = 2) uniform sampler2D shades;
layout(binding = 3) uniform sampler2D sunlit;

// The floor is flat and matte, so its lighting is the same everywhere: these are display colours, lit already.
const vec3 Dirt = vec3(0.2, 0.2, 0.21);
const vec3 Concrete = vec3(0.6, 0.6, 0.59);
const vec3 Paint = vec3(0.93, 0.91, 0.84);
const vec3 InShadow = vec3(0.6, 0.63, 0.7);

float floorSunlight()
{
    if (!frame.floorIsFiltered)
        return sunlight(vShadow);
    return isInWindow(vShadow) ? textureLod(sunlit, vShadow.xy - 0.5 * frame.shadowFilter, 0.0).r : 1.0;
}

void main()
{
    fragColor = vec4(0.0);
    if (!isAlive())
        return;
    // Seen at a slant, the mip level that the steeper axis asks for would blur the other.
    float shade = 2.0 * texture(shades, vUvAndLight.xy, -0.7).r - 1.0;
    vec3 color = mix(Concrete, shade < 0.0 ? Dirt : Paint, abs(shade));
    // They hold for the sun's usual height, and a lower one grazes the floor.
    float sunHeight = sqrt(frame.toSun.y / 0.73);
    fragColor = vec4(color * vUvAndLight.z * mix(InShadow, vec3(1.0), floorSunlight() * sunHeight), 1.0);
#ifdef DEEP
    fragColor.rgb = fogged(fragColor.rgb, vFog);
#endif
}
