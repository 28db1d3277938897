#include "import/assimp/AssimpSurface.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

/// Takes one of the AI_MATKEY macros, which each stand for three arguments.
template <typename Value>
Value valueOf(const aiMaterial &material, const char *key, unsigned type, unsigned index, Value fallback)
{
    material.Get(key, type, index, fallback);
    return fallback;
}

QVector3D rgbOf(const aiColor3D &color)
{
    return {color.r, color.g, color.b};
}

Sampling::Wrap wrapOfMode(aiTextureMapMode mode)
{
    return mode == aiTextureMapMode_Wrap     ? Sampling::Wrap::Repeat
           : mode == aiTextureMapMode_Mirror ? Sampling::Wrap::Mirror
                                             : Sampling::Wrap::Clamp;
}

Layer layerOf(const aiScene &scene, const aiMaterial &material, aiTextureType type, unsigned index)
{
    aiString name;
    unsigned set = 0;
    std::array<aiTextureMapMode, 3> modes{};
    material.GetTexture(type, index, &name, nullptr, &set, nullptr, nullptr, modes.data());
    // FlipUVs has negated the turn and the offset in v. Both formats leave the turn in degrees.
    const aiUVTransform move = valueOf(material, AI_MATKEY_UVTRANSFORM(type, index), aiUVTransform());
    Layer layer{{.name = QString::fromUtf8(name.C_Str())},
                mapOf({move.mScaling.x, move.mScaling.y}, -move.mRotation,
                      {move.mTranslation.x, -move.mTranslation.y}),
                {wrapOfMode(modes[0]), wrapOfMode(modes[1])}};
    layer.map.uvSet = set == 1 ? 1 : 0;
    // These formats embed whole files, which Assimp marks with a height of 0.
    if (const aiTexture *embedded = scene.GetEmbeddedTexture(name.C_Str());
        embedded && embedded->mHeight == 0)
        layer.image.read = [embedded] {
            return QByteArray(reinterpret_cast<const char *>(embedded->pcData), embedded->mWidth);
        };
    return layer;
}

void readLayers(ImportContext &context, const aiScene &scene, const aiMaterial &material, Surface &surface)
{
    using enum Surface::Use;
    // Of two for one use, the first is taken.
    constexpr auto Uses = std::to_array<std::pair<aiTextureType, Surface::Use>>({
        {aiTextureType_BASE_COLOR, Color},
        {aiTextureType_DIFFUSE, Color},
        {aiTextureType_OPACITY, Opacity},
        {aiTextureType_DIFFUSE_ROUGHNESS, Roughness},
        {aiTextureType_METALNESS, Metalness},
        {aiTextureType_NORMALS, Bumps},
        {aiTextureType_NORMAL_CAMERA, Bumps},
        {aiTextureType_HEIGHT, Bumps},
        {aiTextureType_AMBIENT_OCCLUSION, Occlusion},
        {aiTextureType_LIGHTMAP, Occlusion},
        {aiTextureType_EMISSION_COLOR, Glow},
        {aiTextureType_EMISSIVE, Glow},
    });
    QSet<QString> used;
    for (const auto &[type, use] : Uses) {
        if (material.GetTextureCount(type) > 0)
            used << surface.layers.try_emplace(use, layerOf(scene, material, type, 0))
                        .first->second.image.name;
    }
    for (int each = aiTextureType_NONE; each <= AI_TEXTURE_TYPE_MAX; ++each) {
        const auto type = static_cast<aiTextureType>(each);
        for (unsigned index = 0; index < material.GetTextureCount(type); ++index) {
            if (const QString name = layerOf(scene, material, type, index).image.name; !used.contains(name))
                leaveOutMap(context, name,
                            index > 0 ? u"further layer"_s
                                      : QString::fromUtf8(aiTextureTypeToString(type)).toLower());
        }
    }
}

} // namespace

Surface surfaceOf(ImportContext &context, const aiScene &scene, const aiMaterial &material)
{
    Surface surface;
    // Assimp makes up a material that has no name.
    if (material.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME) && material.GetName().length > 0) {
        surface = {
            .diffuse = rgbOf(valueOf(material, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(1))),
            .emissive = rgbOf(valueOf(material, AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0))),
            .opacity = valueOf(material, AI_MATKEY_OPACITY, 1.0F),
            .metallic = valueOf(material, AI_MATKEY_METALLIC_FACTOR, 0.0F),
            .roughness = valueOf(material, AI_MATKEY_ROUGHNESS_FACTOR,
                                 roughnessOf(valueOf(material, AI_MATKEY_SHININESS, 0.0F))),
        };
    }
    readLayers(context, scene, material, surface);
    // Exporters write 0 where they have no value.
    const float bumpFactor = valueOf(material, AI_MATKEY_BUMPSCALING, 1.0F);
    if (const auto bumps = surface.layers.find(Surface::Use::Bumps);
        bumps != surface.layers.end() && std::isnormal(bumpFactor))
        bumps->second.strength = bumpFactor;
    return surface;
}

} // namespace viewfit::foreign
