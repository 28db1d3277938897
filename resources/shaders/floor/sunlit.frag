#version 440
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"
#include "../shadow/shadow.glsl"

layout(location = 0) in vec3 vShadow;
layout(location = 0) out vec4 fragColor;

// The mean of the four texels round this one's far corner. One blend of these means weighs what sunlight()'s four taps do.
void main()
{
    fragColor = vec4(textureLod(shadowMap, vec3(vShadow.xy + 0.5 * frame.shadowFilter, min(vShadow.z, 1.0)), 0.0));
}
