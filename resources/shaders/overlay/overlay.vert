#version 440
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"

// Built three times: for the FLOOR, for figures, and with FULL for figures that morph.
#ifdef FLOOR
layout(location = 0) in vec3 position;
#else
#include "../mesh/vertex.glsl"
#include "../mesh/skin.glsl"
#endif
#ifdef FULL
#include "../mesh/morph.glsl"
#endif
layout(location = 0) out vec2 vTexel;

void main()
{
    vec3 point = position;
#ifdef FULL
    vec3 unused = normal;
    applyMorphs(int(firstDelta), point, unused);
#endif
#ifndef FLOOR
    point = vec4(point, 1.0) * skinMatrix(joints, weights);
#endif
    vTexel = (frame.worldToOverlay * vec4(point, 1.0)).xy;
    gl_Position = frame.worldToClip * vec4(point + frame.overlayLift * frame.toCamera, 1.0);
}
