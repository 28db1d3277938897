#version 440
#extension GL_GOOGLE_include_directive : require

#define SHADED
#include "../frame.glsl"
#include "material.glsl"
#include "vertex.glsl"
#include "skin.glsl"
#ifdef ALL_FEATURES
#include "morph.glsl"
#endif

layout(location = 0) out vec3 vPosition;
layout(location = 1) out vec3 vNormal;
#ifdef ALL_FEATURES
layout(location = 2) out vec4 vColor;
layout(location = 3) out vec4 vUvs;
layout(location = 4) out vec4 vTangent;
layout(location = 5) flat out vec2 vHandednessAndScale;
#else
layout(location = 2) out vec3 vColor;
layout(location = 3) out vec2 vUv;
#endif

void main()
{
    vec3 point = position;
    vec3 outward = normal;
#ifdef ALL_FEATURES
    applyMorphs(int(firstDelta), point, outward);
#endif
    mat3x4 skin = skinMatrix(joints, weights);
    vPosition = vec4(point, 1.0) * skin;
    gl_Position = frame.worldToClip * vec4(vPosition, 1.0);
    vNormal = skinnedNormal(outward, skin);

    // A vertex stores the square roots of its colour.
    vec4 tinted = material.baseColor * vec4(color.rgb * color.rgb, color.a);
    if (material.tinted)
        tinted *= texelFetch(poses, slotAt(0), 0);

#ifdef ALL_FEATURES
    vColor = tinted;
    vUvs = uvs;
    vec4 along = (255.0 * tangent - 128.0) / 127.0;
    vTangent = vec4(unit(along.xyz * mat3(skin)), along.w * handednessOf(skin));
    vHandednessAndScale = vec2(material.mayMirror ? handednessOf(skin) : 1.0, length(vec3(0.57735) * mat3(skin)));

    vec2 pixel = vec2(poseOffset >> 24 & 15u, poseOffset >> 28);
    gl_PointSize = pixel.x > 0.0 ? 1.0 : frame.pointSize;
    if (pixel.x > 0.0)
        gl_Position.xy += (2.0 * pixel - min(round(frame.pointSize), 15.0) - 1.0) / frame.targetSize * gl_Position.w;
#else
    vColor = tinted.rgb;
    vUv = place(BaseColorMap, uvs);
#endif
}
