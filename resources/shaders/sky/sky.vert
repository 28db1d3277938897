#version 440
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"

layout(location = 0) out vec3 vDirection;

// One triangle covers the whole target, at the far plane.
void main()
{
    gl_Position = vec4(gl_VertexIndex == 1 ? 3.0 : -1.0, gl_VertexIndex == 2 ? 3.0 : -1.0, 1.0, 1.0);
    vDirection = (frame.clipToSky * vec4(gl_Position.xy, 0.0, 1.0)).xyz;
}
