#version 440
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "../mesh/vertex.glsl"
#include "../mesh/skin.glsl"
#ifdef ALL_FEATURES
#include "../mesh/material.glsl"
#include "../mesh/morph.glsl"
#endif

layout(location = 0) out vec2 vTexel;

void main()
{
    vec3 point = position;
#ifdef ALL_FEATURES
    vec3 unused = normal;
    applyMorphs(int(firstDelta), point, unused);
#endif
    point = vec4(point, 1.0) * skinMatrix(joints, weights);
    vTexel = (frame.worldToOverlay * vec4(point, 1.0)).xy;
    gl_Position = frame.worldToClip * vec4(point + frame.overlayLift * frame.toCamera, 1.0);
}
