#version 440
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "../lighting/tone.glsl"

layout(location = 0) in vec3 vDirection;

layout(location = 0) out vec4 fragColor;

layout(binding = 4) uniform sampler2D panorama;

void main()
{
    vec3 to = normalize(vDirection);
    vec2 uv = vec2(atan(to.z, to.x) / (2.0 * Pi) + 0.5, acos(clamp(to.y, -1.0, 1.0)) / Pi);
    fragColor = vec4(toneMapped(frame.mapIntensity * textureLod(panorama, uv, 0.0).rgb), 1.0);
}
