// The lights besides the sun. LightGrid.h says how they are sorted into cells.
struct PackedLight {
    vec4 place; // It is the position, with 1 over the squared range. A directional light has its direction here.
    vec4 color; // Its w is 0 for a directional light, 1 for a point and 2 for a spot.
    vec4 cone;  // With the direction to the light, it gives 0 at a spot's outer edge and 1 at its inner one.
};

layout(std140, binding = 6) uniform Lights {
    PackedLight lights[256];
};
layout(binding = 7) uniform sampler2D lightGrid;

const int BitsPerWord = 24;
const uint WordsPerRow = 1024u;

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
    addLight(reflected, surface, toLight, color.rgb * share);
}

// Neighbouring pixels go through the lights in step, so a GPU loads each one once for all of them.
void addPunctualLights(inout Reflected reflected, Surface surface)
{
    ivec3 cell = clamp(ivec3((surface.point - frame.lightGridCorner) * frame.lightCellsPerUnit), ivec3(0), frame.lightCells - 1);
    int first = ((cell.z * frame.lightCells.y + cell.y) * frame.lightCells.x + cell.x) * frame.lightWords;
    for (int word = 0; word < frame.lightWords; ++word) {
        uint at = uint(first + word);
        int bits = int(texelFetch(lightGrid, ivec2(at % WordsPerRow, at / WordsPerRow), 0).r);
        for (int index = word * BitsPerWord; bits != 0; ++index, bits >>= 1) {
            if ((bits & 1) != 0)
                addPunctual(reflected, surface, index);
        }
    }
}
