#include "render/gpu/GpuModel.h"

#include <cstring>

namespace viewfit {
namespace {

using Binding = QRhiShaderResourceBinding;

constexpr int FirstMapBinding = 4;
constexpr int DeltasPerRow = 2048;

/// material.glsl lays it out alike.
struct MaterialUniforms
{
    QVector4D baseColor;
    QVector3D emissive;
    float alphaCutoff;
    QVector3D specular;
    float metallic;
    float roughness;
    float normalScale;
    float occlusionStrength;
    qint32 hasBaseMap;
    qint32 tinted;
    qint32 doubleSided;
    qint32 blended;
    qint32 unlit;
    qint32 faceted;
    qint32 glossy;
    qint32 mayMirror;
    qint32 firstWeightSlot;
    alignas(16) std::array<std::array<QVector4D, 2>, Material::SlotCount> uvRows;
};

MaterialUniforms uniformsOf(const ModelAsset &asset, const Submesh &submesh, bool solidOnly)
{
    const Material &material = asset.model.materials[submesh.material];
    constexpr float Solid = 0.99F;

    const bool triangles = submesh.topology == Topology::Triangles;
    MaterialUniforms uniforms{
        .baseColor = material.baseColor,
        .emissive = material.emissive,
        .alphaCutoff = solidOnly                                 ? Solid
                       : material.alpha == Material::Alpha::Mask ? material.alphaCutoff
                                                                 : -1,
        .specular = material.specular.value_or(QVector3D()),
        .metallic = material.metallic,
        .roughness = material.roughness,
        .normalScale = material.maps[Material::Normal] && triangles ? material.normalScale : 0,
        .occlusionStrength = material.occlusionStrength,
        .hasBaseMap = material.maps[Material::BaseColor] && !submesh.colorsBaked,
        .tinted = material.tinted,
        .doubleSided = material.doubleSided,
        .blended = material.alpha == Material::Alpha::Blend && !solidOnly,
        .unlit = material.unlit || (!triangles && !submesh.hasNormals),
        .faceted = !submesh.hasNormals,
        .glossy = material.specular.has_value(),
        .mayMirror = submesh.mayMirror && triangles,
        .firstWeightSlot = static_cast<qint32>(1 + asset.bones.size()),
    };
    for (std::size_t slot = 0; slot < material.maps.size(); ++slot) {
        const Map map = material.maps[slot].value_or(Map{});
        uniforms.uvRows[slot] = {QVector4D(map.transform[0], static_cast<float>(map.uvSet)),
                                 QVector4D(map.transform[1])};
    }
    return uniforms;
}

/// Stands in for a map that a material lacks.
const Texture &whiteTexture()
{
    static const Texture white = [] {
        QImage image(1, 1, QImage::Format_RGBA8888);
        image.fill(Qt::white);
        return Texture{Bitmap(image)};
    }();
    return white;
}

QRhiSampler *newSampler(QRhi &rhi, const Sampling &sampling)
{
    const auto address = [](Sampling::Wrap wrap) {
        return wrap == Sampling::Wrap::Repeat   ? QRhiSampler::Repeat
               : wrap == Sampling::Wrap::Mirror ? QRhiSampler::Mirror
                                                : QRhiSampler::ClampToEdge;
    };
    const auto filter = [](Sampling::Filter kind) {
        return kind == Sampling::Filter::Linear    ? QRhiSampler::Linear
               : kind == Sampling::Filter::Nearest ? QRhiSampler::Nearest
                                                   : QRhiSampler::None;
    };
    return rhi.newSampler(filter(sampling.magnify), filter(sampling.minify), filter(sampling.mips),
                          address(sampling.wrapU), address(sampling.wrapV));
}

bool hasBaseColorOnly(const ModelAsset &asset, const Submesh &submesh)
{
    const Material &material = asset.model.materials[submesh.material];
    return asset.morphs.empty() && material.isPlain() && !material.unlit && !material.specular
           && submesh.hasNormals && !submesh.mayMirror && submesh.topology == Topology::Triangles;
}

} // namespace

const GpuModel::Look &GpuModel::lookOf(const PassContext &context, const Submesh &submesh, bool solidOnly)
{
    Look &look = m_looks[{submesh.material, submesh.topology, submesh.hasNormals, submesh.colorsBaked,
                          submesh.mayMirror, solidOnly}];
    if (!look.bindings)
        look = upload(context, submesh, solidOnly);
    return look;
}

GpuModel::Look GpuModel::upload(const PassContext &context, const Submesh &submesh, bool solidOnly)
{
    const ModelAsset &asset = m_asset;
    const Material &material = asset.model.materials[submesh.material];
    const MaterialUniforms uniforms = uniformsOf(asset, submesh, solidOnly);
    const bool morphs = !asset.morphs.empty();
    Look look{
        .needsAllFeatures = !hasBaseColorOnly(asset, submesh),
        .uniforms = context.buffer("material uniforms", QRhiBuffer::UniformBuffer,
                                   std::as_bytes(std::span(&uniforms, 1))),
    };

    std::vector bindings{
        context.resources.uniformBinding(), context.resources.poseBinding(),
        Binding::uniformBuffer(3, Binding::VertexStage | Binding::FragmentStage, look.uniforms.get())};

    bindings.push_back(mapBinding(context, material, Material::BaseColor, look));
    if (look.needsAllFeatures) {
        bindings.push_back(deltaBinding(context));
        look.textures.push_back(m_deltas.get());
        if (morphs || material.alpha != Material::Alpha::Opaque)
            look.casterBindings = makeBindings(context.rhi, bindings);
        for (const auto slot :
             {Material::MetalRough, Material::Normal, Material::Occlusion, Material::Emissive})
            bindings.push_back(mapBinding(context, material, slot, look));
    }
    bindings.push_back(context.resources.shadowBinding());
    look.bindings = makeBindings(context.rhi, bindings);
    return look;
}

Binding GpuModel::mapBinding(const PassContext &context, const Material &material, Material::Slot slot,
                             Look &look)
{
    const auto &map = material.maps[slot];
    const Texture &source = map ? m_asset.model.textures[map->texture] : whiteTexture();
    const bool srgb = slot == Material::BaseColor || slot == Material::Emissive
                      || (slot == Material::MetalRough && material.specular);
    auto &texture = m_textures[{source.bitmap.identity(), srgb}];
    if (!texture) {
        texture = m_uploader.upload(context, source.bitmap, srgb);
        m_bytes += bytesOf(*texture);
    }
    look.textures.push_back(texture.get());
    auto &sampler = m_samplers[source.sampling];
    if (!sampler)
        sampler = created("material sampler", newSampler(context.rhi, source.sampling));
    return Binding::sampledTexture(FirstMapBinding + slot, Binding::FragmentStage, texture.get(),
                                   sampler.get());
}

Binding GpuModel::deltaBinding(const PassContext &context)
{
    if (!m_deltas) {
        const auto deltas = std::as_bytes(std::span(m_asset.deltas));
        constexpr std::size_t RowBytes = DeltasPerRow * sizeof(MorphDelta);
        const std::size_t rows = (deltas.size() + RowBytes - 1) / RowBytes;
        QByteArray texels(static_cast<qsizetype>(rows * RowBytes), 0);
        std::memcpy(texels.data(), deltas.data(), deltas.size());
        m_deltas =
            created("morph deltas",
                    context.rhi.newTexture(QRhiTexture::RGBA32F, {2 * DeltasPerRow, static_cast<int>(rows)}));
        context.updates.uploadTexture(
            m_deltas.get(), QRhiTextureUploadEntry(0, 0, QRhiTextureSubresourceUploadDescription(texels)));
        m_bytes += bytesOf(*m_deltas);
    }
    return Binding::sampledTexture(9, Binding::VertexStage, m_deltas.get(),
                                   &context.resources.nearestSampler());
}

} // namespace viewfit
