#include "import/gltf/Materials.h"

#include "import/gltf/Textures.h"

#include <algorithm>
#include <cmath>

namespace viewfit::gltf {
using namespace Qt::StringLiterals;

namespace {

/// A shader may have 16 textures, of which the lighting takes five.
constexpr std::size_t MostMaps = 11;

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

using MapFields = std::array<Field, Material::SlotCount>;

// Each of these reads one extension, and names its maps only where they would show.

void readDielectric(const Field &field, Material &material, MapFields &maps)
{
    constexpr float MirrorIor = 1000; // An index of 0 stands for an endless one.
    const Field specular = field.extension("KHR_materials_specular");
    const float ior = field.extension("KHR_materials_ior")["ior"].number(Material::Dielectric{}.ior);
    material.dielectric = {ior == 0 ? MirrorIor : std::clamp(ior, 1.0F, MirrorIor),
                           share(specular["specularFactor"], 1),
                           specular["specularColorFactor"].vector({1, 1, 1})};
    maps[Material::SpecularWeight] = specular["specularTexture"];
    maps[Material::SpecularColor] = specular["specularColorTexture"];
}

void readClearcoat(const Field &field, Material &material, MapFields &maps)
{
    const Field coat = field.extension("KHR_materials_clearcoat");
    material.clearcoat = {share(coat["clearcoatFactor"], 0), share(coat["clearcoatRoughnessFactor"], 0),
                          coat["clearcoatNormalTexture"]["scale"].number(1)};
    if (material.clearcoat.weight > 0) {
        maps[Material::CoatWeight] = coat["clearcoatTexture"];
        maps[Material::CoatRoughness] = coat["clearcoatRoughnessTexture"];
        maps[Material::CoatNormal] = coat["clearcoatNormalTexture"];
    }
}

void readSheen(const Field &field, Material &material, MapFields &maps)
{
    const Field sheen = field.extension("KHR_materials_sheen");
    material.sheen = {sheen["sheenColorFactor"].vector({}), share(sheen["sheenRoughnessFactor"], 0)};
    if (!material.sheen.color.isNull()) {
        maps[Material::SheenColor] = sheen["sheenColorTexture"];
        maps[Material::SheenRoughness] = sheen["sheenRoughnessTexture"];
    }
}

void readTransmission(const Field &field, Material &material, MapFields &maps)
{
    const Field transmission = field.extension("KHR_materials_transmission");
    const float weight = share(transmission["transmissionFactor"], 0);
    if (weight == 0)
        return;
    const Field volume = field.extension("KHR_materials_volume");
    material.transmission = {
        .weight = weight,
        .thickness = std::max(volume["thicknessFactor"].number(0), 0.0F),
        .dispersion = std::max(field.extension("KHR_materials_dispersion")["dispersion"].number(0), 0.0F)};
    const QVector3D left = volume["attenuationColor"].vector({1, 1, 1});
    const float distance = volume["attenuationDistance"].number(0);
    for (int channel = 0; distance > 0 && channel < 3; ++channel)
        material.transmission.absorption[channel] =
            -std::log(std::clamp(left[channel], 1e-20F, 1.0F)) / distance;
    maps[Material::TransmissionWeight] = transmission["transmissionTexture"];
    maps[Material::Thickness] = volume["thicknessTexture"];
}

void readIridescence(const Field &field, Material &material, MapFields &maps)
{
    const Field film = field.extension("KHR_materials_iridescence");
    const Material::Iridescence usual;
    material.iridescence = {share(film["iridescenceFactor"], 0),
                            std::max(film["iridescenceIor"].number(usual.ior), 1.0F),
                            film["iridescenceThicknessMinimum"].number(usual.thinnest),
                            film["iridescenceThicknessMaximum"].number(usual.thickest)};
    if (material.iridescence.weight > 0) {
        maps[Material::IridescenceWeight] = film["iridescenceTexture"];
        maps[Material::FilmThickness] = film["iridescenceThicknessTexture"];
    }
}

void readAnisotropy(const Field &field, Material &material, MapFields &maps)
{
    const Field grain = field.extension("KHR_materials_anisotropy");
    material.anisotropy = {share(grain["anisotropyStrength"], 0), grain["anisotropyRotation"].number(0)};
    if (material.anisotropy.strength > 0)
        maps[Material::AnisotropyDirection] = grain["anisotropyTexture"];
}

/// Reads all but the maps, and returns the fields that name those.
MapFields readFactors(const Field &field, Material &material)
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

    MapFields maps{pbr["baseColorTexture"], pbr["metallicRoughnessTexture"], field["normalTexture"],
                   field["occlusionTexture"], field["emissiveTexture"]};
    if (const Field glossy = field.extension("KHR_materials_pbrSpecularGlossiness"); glossy.exists()) {
        material.baseColor = readColor(glossy["diffuseFactor"]);
        material.specular = glossy["specularFactor"].vector({1, 1, 1});
        material.roughness = 1 - share(glossy["glossinessFactor"], 1);
        maps[Material::BaseColor] = glossy["diffuseTexture"];
        maps[Material::MetalRough] = glossy["specularGlossinessTexture"];
    }
    for (const auto read :
         {readDielectric, readClearcoat, readSheen, readTransmission, readIridescence, readAnisotropy})
        read(field, material, maps);
    return maps;
}

void readMaterial(Document &document, const Field &field, TextureReader &textures, Material &material,
                  UvSets &sets)
{
    std::size_t mapCount = 0;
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
        if (++mapCount > MostMaps)
            document.context().warn(reference.path()
                                    + u": a map after a material's first %1 is left out"_s.arg(MostMaps));
        const auto texture =
            place < 2 && mapCount <= MostMaps ? textures.read(reference["index"]) : std::nullopt;
        if (!texture) {
            material.standInFor(static_cast<Material::Slot>(slot));
            continue;
        }
        if (place == sets.size())
            sets.push_back(set);
        material.maps[slot] = Map{*texture, place, readUvTransform(transform)};
    }
    // Where a mesh has no tangents, the grain follows its UVs.
    if (sets.empty() && material.anisotropy.strength > 0)
        sets = {0};
}

} // namespace

std::vector<UvSets> readMaterials(Document &document, Model &model, const Progress &progress)
{
    TextureReader textures(document, model.textures);
    const Field materials = document["materials"];
    model.materials.resize(materials.size() + 1);
    // A primitive's variants must all find their sets in the same places.
    std::vector<UvSets> sets(model.materials.size(), document["extensions"]["KHR_materials_variants"].exists()
                                                         ? UvSets{0, 1}
                                                         : UvSets());
    for (std::size_t i = 0; i < materials.size(); ++i) {
        for (const Field &reference : readFactors(materials.at(i), model.materials[i])) {
            if (reference.exists())
                textures.admit(reference["index"]);
        }
    }
    for (std::size_t i = 0; i < materials.size(); ++i) {
        progress.report(i, materials.size());
        readMaterial(document, materials.at(i), textures, model.materials[i], sets[i]);
    }
    return sets;
}

} // namespace viewfit::gltf
