// These are the lights besides the sun.
struct PackedLight {
    vec4 place; // It is the position, with 1 over the squared range. A directional light has its direction here.
    vec4 color; // Its w is 0 for a directional light, 1 for a point and 2 for a spot.
    vec4 cone;  // With the direction to the light, it gives 0 at a spot's outer edge and 1 at its inner one.
};

layout(std140, binding = 6) uniform Lights {
    PackedLight lights[256];
};

void addPunctual(inout Reflected reflected, Surface surface, int index)
{
    vec4 place = lights[index].place;
    vec4 color = lights[index].color;
    vec3 toLight = place.xyz - min(color.w, 1.0) * surface.point;
    float distanceSquared = max(dot(toLight, toLight), 1e-12);
    float inRange = 1.0 - squared(distanceSquared * place.w);
    if (inRange <= 0.0 || !faces(surface, toLight))
        return;
    float nearness = inversesqrt(distanceSquared);
    toLight *= nearness;
    float share = squared(inRange * min(nearness, 10.0));
    if (color.w > 1.0)
        share *= smoothstep(0.0, 1.0, dot(lights[index].cone, vec4(toLight, 1.0)));
    if (share > 0.0)
        addLight(reflected, surface, toLight, color.rgb * share);
}

#ifdef MANY_LIGHTS

layout(binding = 7) uniform sampler2D lightGrid; // LightGrid.h says how it sorts the lights into cells.

const int BitsPerWord = 24;
const uint WordsPerRow = 1024u;

// Neighbouring pixels go through the lights in step, so a GPU loads each one once for all of them.
void addPunctualLights(inout Reflected reflected, Surface surface)
{
    ivec3 cell = clamp(ivec3((surface.point - frame.lightGridCorner) * frame.lightCellsPerUnit), ivec3(0), frame.lightCells - 1);
    int words = (frame.lightCount + BitsPerWord - 1) / BitsPerWord;
    int first = ((cell.z * frame.lightCells.y + cell.y) * frame.lightCells.x + cell.x) * words;
    for (int word = 0; word < words; ++word) {
        uint at = uint(first + word);
        int bits = int(texelFetch(lightGrid, ivec2(at % WordsPerRow, at / WordsPerRow), 0).r);
        for (int index = word * BitsPerWord; bits != 0; ++index, bits >>= 1) {
            if ((bits & 1) != 0)
                addPunctual(reflected, surface, index);
        }
    }
}

#else

const int FewLights = 8; // Environment has the same.

// The loop unrolls, so each light is read from a fixed place and no pixel waits for a texture to name it.
void addPunctualLights(inout Reflected reflected, Surface surface)
{
    for (int index = 0; index < FewLights; ++index) {
        if (index < frame.lightCount)
            addPunctual(reflected, surface, index);
    }
}

#endif
