#pragma once

#include "render/gpu/PassContext.h"
#include "render/gpu/TextureUploader.h"

#include <map>

namespace viewfit {

/// Holds an asset's materials, textures and morph deltas on the GPU, each uploaded when first wanted.
class GpuModel
{
public:
    /// Holds what the shaders need to draw a submesh.
    struct Look
    {
        /// Otherwise the shaders know only of lit, opaque, smooth triangles with at most a base colour map.
        bool needsAllFeatures = false;
        std::unique_ptr<QRhiBuffer> uniforms;
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
        /// The shadow pass binds these. They are null where it needs only the positions of the vertices.
        std::unique_ptr<QRhiShaderResourceBindings> casterBindings;
        std::vector<const QRhiTexture *> textures; ///< It binds these, and other looks may share them.
    };

    explicit GpuModel(const ModelAsset &asset) : m_asset(asset) {}

    /// `solidOnly` keeps just the texels of a blended submesh that hide what is behind them.
    const Look &lookOf(const PassContext &context, const Submesh &submesh, bool solidOnly = false);
    /// Counts the textures that have been uploaded so far.
    std::int64_t bytes() const { return m_bytes; }
    int uploads() const { return static_cast<int>(m_textures.size()); }

private:
    Look upload(const PassContext &context, const Submesh &submesh, bool solidOnly);
    QRhiShaderResourceBinding mapBinding(const PassContext &context, const Material &material,
                                         Material::Slot slot, Look &look);
    QRhiShaderResourceBinding deltaBinding(const PassContext &context);

    const ModelAsset &m_asset;
    std::int64_t m_bytes = 0;
    TextureUploader m_uploader;
    std::map<Sampling, std::unique_ptr<QRhiSampler>> m_samplers;
    std::map<std::pair<const void *, bool>, std::unique_ptr<QRhiTexture>>
        m_textures; ///< The key is the image, and whether it is sRGB.
    std::unique_ptr<QRhiTexture> m_deltas;
    std::map<std::tuple<std::size_t, Topology, bool, bool, bool, bool>, Look> m_looks;
};

} // namespace viewfit
