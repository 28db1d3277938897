#include "import/gltf/Materials.h"

#include "import/gltf/Textures.h"

#include <algorithm>
#include <cmath>

namespace viewfit::gltf {
namespace {

float share(const Field &field, float fallback)
{
    return std::clamp(field.number(fallback), 0.0F, 1.0F);
}

QVector4D readColor(const Field &field)
{
    std::array<float, 4> color{1, 1, 1, 1};
    field.readNumbers(color);
    return {color[0], color[1], color[2], color[3]};
}

std::array<QVector3D, 2> readUvTransform(const Field &transform)
{
    std::array<float, 2> offset{};
    std::array<float, 2> scale{1, 1};
    transform["offset"].readNumbers(offset);
    transform["scale"].readNumbers(scale);
    const float cosine = std::cos(transform["rotation"].number(0));
    const float sine = std::sin(transform["rotation"].number(0));
    return {QVector3D(cosine * scale[0], sine * scale[1], offset[0]),
            QVector3D(-sine * scale[0], cosine * scale[1], offset[1])};
}

/// Reads all but the maps, and returns the fields that name those.
std::array<Field, Material::SlotCount> readFactors(const Field &field, Material &material)
{
    const Field pbr = field["pbrMetallicRoughness"];
    const QString alpha = field["alphaMode"].string().toUpper();
    material = {
        .baseColor = readColor(pbr["baseColorFactor"]),
        .metallic = share(pbr["metallicFactor"], 1),
        .roughness = share(pbr["roughnessFactor"], 1),
        .emissive = field["emissiveFactor"].vector({})
                    * field.extension("KHR_materials_emissive_strength")["emissiveStrength"].number(1),
        .normalScale = field["normalTexture"]["scale"].number(1),
        .occlusionStrength = share(field["occlusionTexture"]["strength"], 1),
        .alpha = alpha == u"MASK"    ? Material::Alpha::Mask
                 : alpha == u"BLEND" ? Material::Alpha::Blend
                                     : Material::Alpha::Opaque,
        .alphaCutoff = field["alphaCutoff"].number(0.5F),
        .doubleSided = field["doubleSided"].boolean(),
        .unlit = field.extension("KHR_materials_unlit").exists(),
    };
    if (material.unlit)
        return {pbr["baseColorTexture"]};

    std::array maps{pbr["baseColorTexture"], pbr["metallicRoughnessTexture"], field["normalTexture"],
                    field["occlusionTexture"], field["emissiveTexture"]};
    if (const Field glossy = field.extension("KHR_materials_pbrSpecularGlossiness"); glossy.exists()) {
        material.baseColor = readColor(glossy["diffuseFactor"]);
        material.specular = glossy["specularFactor"].vector({1, 1, 1});
        material.roughness = 1 - share(glossy["glossinessFactor"], 1);
        maps[Material::BaseColor] = glossy["diffuseTexture"];
        maps[Material::MetalRough] = glossy["specularGlossinessTexture"];
    }
    return maps;
}

/// Opaque glass would hide what it is there to show.
void standInForTransmission(const Field &transmission, Material &material)
{
    const float passed = share(transmission["transmissionFactor"], 0)
                         * (material.maps[Material::MetalRough] ? 1 : 1 - material.metallic);
    if (passed == 0)
        return;
    // A map leaves some of it solid, and we do not read which.
    material.baseColor.setW(material.baseColor.w()
                            * (1 - passed * (transmission["transmissionTexture"].exists() ? 0.3F : 0.7F)));
    material.alpha = Material::Alpha::Blend;
}

UvSets readMaterial(Document &document, const Field &field, TextureReader &textures, Material &material)
{
    UvSets sets;
    const auto references = readFactors(field, material);
    for (std::size_t slot = 0; slot < references.size(); ++slot) {
        const Field &reference = references[slot];
        if (!reference.exists())
            continue;
        const Field transform = reference.extension("KHR_texture_transform");
        const std::size_t set = transform["texCoord"].count(reference["texCoord"].count(0));
        const auto place = static_cast<std::size_t>(std::ranges::find(sets, set) - sets.begin());
        if (place == 2)
            document.context().warn(reference.path() + u": a map on a material's third UV set is left out");
        const auto texture = place < 2 ? textures.read(reference["index"]) : std::nullopt;
        if (!texture) {
            material.standInFor(static_cast<Material::Slot>(slot));
            continue;
        }
        if (place == sets.size())
            sets.push_back(set);
        material.maps[slot] = Map{*texture, place, readUvTransform(transform)};
    }
    standInForTransmission(field.extension("KHR_materials_transmission"), material);
    return sets;
}

} // namespace

std::vector<UvSets> readMaterials(Document &document, Model &model, const Progress &progress)
{
    TextureReader textures(document, model.textures);
    const Field materials = document["materials"];
    model.materials.resize(materials.size() + 1);
    std::vector<UvSets> sets(model.materials.size());
    for (std::size_t i = 0; i < materials.size(); ++i) {
        for (const Field &reference : readFactors(materials.at(i), model.materials[i])) {
            if (reference.exists())
                textures.admit(reference["index"]);
        }
    }
    for (std::size_t i = 0; i < materials.size(); ++i) {
        progress.report(i, materials.size());
        sets[i] = readMaterial(document, materials.at(i), textures, model.materials[i]);
    }
    return sets;
}

} // namespace viewfit::gltf
