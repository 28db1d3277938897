#version 440
#extension GL_GOOGLE_include_directive : require
#define SHADED
#include "../frame.glsl"
#include "material.glsl"
#include "vertex.glsl"
#include "skin.glsl"

// Built four times, as figure.frag is.

layout(location = 0) out vec3 vNormal;
layout(location = 1) out vec4 vColor;
#ifdef FULL
#include "morph.glsl"
layout(location = 2) out vec4 vUvs;
layout(location = 3) out vec3 vPosition;
layout(location = 4) out vec4 vTangent;
#else
#include "../shadow/shadow-offset.glsl"
layout(location = 2) out vec2 vUv;
layout(location = 3) out vec3 vShadow;
#ifdef DEEP
layout(location = 4) out vec3 vPosition;
#else
layout(location = 4) flat out vec3 vCornerShadow;
#endif
#endif

void main()
{
    vec3 point = position;
    vec3 outward = normal;
#ifdef FULL
    applyMorphs(int(firstDelta), point, outward);
#endif
    mat3x4 skin = skinMatrix(joints, weights);
    point = vec4(point, 1.0) * skin;
    gl_Position = frame.worldToClip * vec4(point, 1.0);

    vNormal = skinnedNormal(outward, skin);
    vColor = vertexColor(color);

#ifdef FULL
    gl_PointSize = frame.pointSize;
    vUvs = uvs;
    vPosition = point;
    vec4 along = (255.0 * tangent - 128.0) / 127.0;
    vTangent = vec4(unit(along.xyz * mat3(skin)), along.w * handednessOf(skin));
#else
#ifdef DEEP
    vPosition = point;
    lookFrom(point);
#endif
    bool turned = material.doubleSided && dot(vNormal, toViewer) < 0.0 && dot(vNormal, frame.toSun) < 0.0;
    vShadow = inShadowMap(point, turned ? -vNormal : vNormal);
#ifndef DEEP
    vCornerShadow = vShadow;
#endif
    vUv = place(BaseColorMap, uvs);
#endif
}
