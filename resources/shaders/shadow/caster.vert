#version 440
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"
#include "../mesh/vertex.glsl"
#include "../mesh/skin.glsl"

// Built twice. With FULL it morphs, and leaves holes where the material has them.
#ifdef FULL
#include "../mesh/material.glsl"
#include "../mesh/morph.glsl"
layout(location = 0) out vec3 vUvAndAlpha;
#endif

void main()
{
    vec3 point = position;
#ifdef FULL
    vec3 unused = normal;
    applyMorphs(int(firstDelta), point, unused);
    vUvAndAlpha = vec3(place(BaseColorMap, uvs), material.baseColor.a * color.a);
#endif
    gl_Position = frame.worldToShadowClip * vec4(vec4(point, 1.0) * skinMatrix(joints, weights), 1.0);
}
