#pragma once

#include "render/gpu/MeshVariant.h"
#include "render/gpu/PassContext.h"
#include "render/gpu/TextureUploader.h"

#include <map>

namespace viewfit {

/// Holds an asset's materials, textures and morph deltas on the GPU, each uploaded when first wanted.
class GpuModel
{
public:
    /// Holds the image, whether it is sRGB, and how many of its largest mip levels are dropped.
    using TextureKey = std::tuple<const void *, bool, int>;

    /// Says what a texture takes in a game.
    struct TextureCost
    {
        std::int64_t bytes = 0;
        std::int64_t savedBytes = 0; ///< Its dropped levels would add these.
        int side = 0;                ///< It is 0 for one that is no picture of the model's.
    };

    /// Holds what the shaders need to draw a submesh.
    struct Look
    {
        MeshVariant variant; ///< The lighting is yet to be added.
        std::unique_ptr<QRhiBuffer> uniforms;
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
        /// The shadow pass binds these. They are null where it needs only the positions of the vertices.
        std::unique_ptr<QRhiShaderResourceBindings> casterBindings;
        /// It binds these. Other looks and models may share them.
        std::map<TextureKey, TextureCost> textures;
    };

    explicit GpuModel(const ModelAsset &asset) : m_asset(asset) {}

    /// `solidOnly` keeps just the texels of a blended submesh that hide what is behind them.
    const Look &lookOf(const PassContext &context, const Submesh &submesh, bool solidOnly = false);
    /// Counts the textures that have been uploaded so far.
    std::int64_t bytes() const { return m_bytes; }
    int uploads() const { return static_cast<int>(m_textures.size()); }

private:
    int droppedMipsOf(const PassContext &context, const std::optional<Map> &map) const;
    Look upload(const PassContext &context, const Submesh &submesh, bool solidOnly);
    QRhiShaderResourceBinding mapBinding(const PassContext &context, const Material &material,
                                         Material::Slot slot, Look &look);
    QRhiShaderResourceBinding deltaBinding(const PassContext &context);

    const ModelAsset &m_asset;
    std::int64_t m_bytes = 0;
    TextureUploader m_uploader;
    std::map<Sampling, std::unique_ptr<QRhiSampler>> m_samplers;
    std::map<TextureKey, std::unique_ptr<QRhiTexture>> m_textures;
    std::unique_ptr<QRhiTexture> m_deltas;
    /// A texture stays at each size that it has been drawn at. All the smaller ones add a third at most.
    using DroppedMips = std::array<int, Material::SlotCount>;
    std::map<std::tuple<std::size_t, Topology, bool, bool, bool, bool, float, DroppedMips>, Look> m_looks;
};

} // namespace viewfit
