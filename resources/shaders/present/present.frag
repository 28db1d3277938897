#version 440

// PresentUniforms in PresentPass.cpp mirrors it. Without pixelation, a block is a pixel.
layout(std140, binding = 0) uniform Present {
    vec2 blocksPerPixel;
    vec2 extent; // The camera's fields keep their names.
    vec3 backdrop;
    float nearPlane;
    float farPlane;
    float depthEdge;
    float normalEdge;
    bool isPerspective;
    bool hasSecondSample;
} present;
layout(binding = 1) uniform sampler2D colors;
layout(binding = 2) uniform sampler2D secondColors;
layout(binding = 3) uniform sampler2D depths;
layout(location = 0) out vec4 fragColor;

// Returns what a block shows, in the camera's axes with z leading away.
vec3 pointAt(ivec2 block)
{
    ivec2 blocks = textureSize(depths, 0);
    float stored = texelFetch(depths, block, 0).r;
    vec2 across = ((vec2(block) + 0.5) / vec2(blocks) - 0.5) * present.extent;
    if (!present.isPerspective)
        return vec3(across, stored * (present.farPlane - present.nearPlane));
    float away = present.nearPlane * present.farPlane / mix(present.farPlane, present.nearPlane, stored);
    return vec3(across * away, away);
}

// Tells along one axis whether the surface ends in front of something, and whether it folds outwards. The slopes on
// either side stand in for normals, so no second target is needed.
vec2 edgesAlong(ivec2 block, ivec2 stride)
{
    ivec2 blocks = textureSize(depths, 0);
    if (any(lessThan(block, stride)) || any(greaterThanEqual(block + stride, blocks)))
        return vec2(0.0);
    vec3 here = pointAt(block);
    vec3 before = here - pointAt(block - stride);
    vec3 after = pointAt(block + stride) - here;
    float size = present.extent.x / float(blocks.x) * (present.isPerspective ? here.z : 1.0);
    float bend = after.z - before.z;
    if (abs(bend) > 4.0 * size + min(abs(before.z), abs(after.z)))
        return vec2(bend > 0.0, 0.0);
    return vec2(0.0, bend > 0.0 && dot(normalize(before), normalize(after)) < 0.75);
}

vec3 toSrgb(vec3 color)
{
    return mix(12.92 * color, 1.055 * pow(max(color, 0.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}

void main()
{
    ivec2 block = ivec2(gl_FragCoord.xy * present.blocksPerPixel);
    vec3 light = texelFetch(colors, block, 0).rgb;
    if (present.hasSecondSample)
        light = 0.5 * (light + texelFetch(secondColors, block, 0).rgb);
    fragColor = vec4(toSrgb(light), 1.0);
    if (present.depthEdge > 0.0 || present.normalEdge > 0.0) {
        vec2 edges = max(edgesAlong(block, ivec2(1, 0)), edgesAlong(block, ivec2(0, 1)));
        // An edge fades with what it belongs to, as the fog takes that to the backdrop's colour.
        float clear = smoothstep(0.02, 0.3, distance(fragColor.rgb, present.backdrop));
        fragColor.rgb *= 1.0 + clear * (edges.x > 0.0 ? -present.depthEdge : 0.6 * present.normalEdge * edges.y);
    }
}
