// MaterialUniforms in GpuModel.cpp mirrors it.
layout(std140, binding = 3) uniform Material {
    vec4 baseColor;
    vec3 emissive;
    float alphaCutoff;
    vec3 specular;
    float metallic;
    float roughness;
    float normalScale; // 0 with no normal map.
    float occlusionStrength;
    bool hasBaseMap;
    bool tinted;
    bool doubleSided;
    bool blended;
    bool unlit;
    bool faceted;
    bool glossy; // Specular-glossiness.
    bool mayMirror;
    int firstWeightSlot;
    vec4 uvRows[10]; // Two for each map. The first's w picks the UV set.
} material;

const int BaseColorMap = 0;
const int MetalRoughMap = 1;
const int NormalMap = 2;
const int OcclusionMap = 3;
const int EmissiveMap = 4;

// From a vertex's two UV sets to a map's own coordinates.
vec2 place(int map, vec4 uvs)
{
    vec3 at = vec3(material.uvRows[2 * map].w > 0.0 ? uvs.zw : uvs.xy, 1.0);
    return vec2(dot(material.uvRows[2 * map].xyz, at), dot(material.uvRows[2 * map + 1].xyz, at));
}
