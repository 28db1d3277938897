// Each vertex has a list of deltas here, of two texels each: see MorphDelta.
layout(binding = 9) uniform sampler2D deltas;
const int DeltasPerRow = 2048; // As in GpuModel.cpp.

float morphWeight(int morph)
{
    return texelFetch(poses, slotAt(material.firstWeightSlot + morph / 12) + ivec2(morph % 12 / 4, 0), 0)[morph % 4];
}

void applyMorphs(int first, inout vec3 position, inout vec3 normal)
{
    for (int next = first; next > 0;) {
        ivec2 at = ivec2(2 * (next % DeltasPerRow), next / DeltasPerRow);
        vec4 move = texelFetch(deltas, at, 0);
        vec4 turn = texelFetch(deltas, at + ivec2(1, 0), 0);
        float weight = morphWeight(int(move.w));
        position += weight * move.xyz;
        normal += weight * turn.xyz;
        next = turn.w > 0.0 ? 0 : next + 1;
    }
}
