#version 440

// PixelUniforms in PixelPass.cpp mirrors it.
layout(std140, binding = 0) uniform Pixels {
    vec2 bufferSize;
    vec2 span;
    float eyeDistance; // 0 with no perspective.
    float nearest;
    float farthest;
    float depthEdge;
    vec3 backdrop;
    float normalEdge;
} pixels;
layout(binding = 1) uniform sampler2D colors;
layout(binding = 2) uniform sampler2D depths;
layout(location = 0) out vec4 fragColor;

// What a block shows, in the camera's axes with z leading away.
vec3 pointAt(ivec2 block)
{
    ivec2 blocks = textureSize(depths, 0);
    float stored = texelFetch(depths, block, 0).r;
    vec2 across = ((vec2(block) + 0.5) / vec2(blocks) - 0.5) * pixels.span;
    if (pixels.eyeDistance == 0.0)
        return vec3(across, stored * pixels.farthest);
    float away = pixels.nearest * pixels.farthest / mix(pixels.farthest, pixels.nearest, stored);
    return vec3(across * away / pixels.eyeDistance, away);
}

// Along one axis: whether the surface ends in front of something, and whether it folds outwards. The slopes on
// either side stand in for normals, so no second target is needed.
vec2 edgesAlong(ivec2 block, ivec2 stride)
{
    ivec2 blocks = textureSize(depths, 0);
    if (any(lessThan(block, stride)) || any(greaterThanEqual(block + stride, blocks)))
        return vec2(0.0);
    vec3 here = pointAt(block);
    vec3 before = here - pointAt(block - stride);
    vec3 after = pointAt(block + stride) - here;
    float size = pixels.span.x / float(blocks.x) * (pixels.eyeDistance > 0.0 ? here.z / pixels.eyeDistance : 1.0);
    float bend = after.z - before.z;
    if (abs(bend) > 4.0 * size + min(abs(before.z), abs(after.z)))
        return vec2(bend > 0.0, 0.0);
    return vec2(0.0, bend > 0.0 && dot(normalize(before), normalize(after)) < 0.75);
}

void main()
{
    ivec2 block = ivec2(gl_FragCoord.xy / pixels.bufferSize * vec2(textureSize(colors, 0)));
    fragColor = vec4(texelFetch(colors, block, 0).rgb, 1.0);
    if (pixels.depthEdge > 0.0 || pixels.normalEdge > 0.0) {
        vec2 edges = max(edgesAlong(block, ivec2(1, 0)), edgesAlong(block, ivec2(0, 1)));
        // An edge fades with what it belongs to, as the fog takes that to the backdrop's colour.
        float clear = smoothstep(0.02, 0.3, distance(fragColor.rgb, pixels.backdrop));
        fragColor.rgb *= 1.0 + clear * (edges.x > 0.0 ? -pixels.depthEdge : 0.6 * pixels.normalEdge * edges.y);
    }
}
