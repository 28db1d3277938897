// The pose texture is a list of slots, three texels each: for every instance its tint, its bones' matrices, then
// its morph weights.
layout(binding = 2) uniform sampler2D poses;
const int SlotsPerRow = 512; // DrawList has the same.

ivec2 slotAt(int index)
{
    int slot = int(poseOffset & 0xFFFFFFu) + index;
    return ivec2(3 * (slot % SlotsPerRow), slot / SlotsPerRow);
}

// The columns are the rows of an affine matrix, so a point multiplies from the left.
mat3x4 bone(uint joint)
{
    ivec2 at = slotAt(1 + int(joint));
    return mat3x4(texelFetch(poses, at, 0), texelFetch(poses, at + ivec2(1, 0), 0), texelFetch(poses, at + ivec2(2, 0), 0));
}

// The joints come two to a word, and the weights heaviest first.
mat3x4 skinMatrix(uvec2 pairs, vec4 weights)
{
    uvec4 joints = uvec4(pairs & 0xFFFFu, pairs >> 16).xzyw;
    mat3x4 skin = weights.x * bone(joints.x);
    if (weights.y > 0.0) {
        skin += weights.y * bone(joints.y);
        if (weights.z > 0.0)
            skin += weights.z * bone(joints.z) + weights.w * bone(joints.w);
    }
    return skin;
}

vec3 unit(vec3 vector)
{
    return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

// 1, or -1 where the matrix mirrors.
float handednessOf(mat3x4 skin)
{
    return sign(dot(skin[0].xyz, cross(skin[1].xyz, skin[2].xyz)));
}

vec3 skinnedNormal(vec3 normal, mat3x4 skin)
{
    // The inverse transpose, up to a scale.
    mat3 rows = mat3(skin);
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    return unit(normal * cofactors * handednessOf(skin));
}
