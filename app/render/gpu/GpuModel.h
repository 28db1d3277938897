#pragma once

#include "render/gpu/Rhi.h"
#include "render/gpu/TextureUploader.h"

namespace viewfit {

/// A figure's materials, textures and morph deltas on the GPU, each uploaded when first wanted.
class GpuModel
{
public:
    enum class Shaders : std::uint8_t {
        Coarse, ///< Lit at the vertices, with no map.
        Lean,   ///< For plain opaque triangles.
        Full,
    };

    /// How one draw shows a part. Each gets bindings of its own: on OpenGL, Qt 6.10 leaves a pipeline's
    /// uniforms as they were if the pipeline before it had the same bindings.
    struct Manner
    {
        QRhiGraphicsPipeline::CullMode cull = QRhiGraphicsPipeline::Back;
        bool solidOnly = false; ///< Just the texels of a blended part that hide what is behind them.
        bool coarse = false;    ///< Only for a part that suitsCoarse().

        auto operator<=>(const Manner &) const = default;
    };

    /// What the shaders need to draw a part.
    struct Look
    {
        Shaders shaders = Shaders::Lean;
        std::unique_ptr<QRhiBuffer> uniforms;
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
        /// For the shadow pass. Null where the positions of the vertices are all that it needs.
        std::unique_ptr<QRhiShaderResourceBindings> casterBindings;
        std::vector<const QRhiTexture *> textures; ///< Those that it binds, which other looks may share.
    };

    explicit GpuModel(const ModelAsset &asset) : m_asset(asset) {}

    /// Whether lighting it at the vertices comes out nearly the same: it is lean and matte, and samples no
    /// map.
    static bool suitsCoarse(const ModelAsset &asset, const Submesh &submesh);

    const Look &lookOf(const PassContext &context, const Submesh &submesh, Manner manner);
    /// Of its textures, so far.
    std::int64_t bytes() const { return m_bytes; }
    int uploads() const { return static_cast<int>(m_textures.size()); }

private:
    Look upload(const PassContext &context, const Submesh &submesh, Manner manner);
    QRhiShaderResourceBinding mapBinding(const PassContext &context, const Material &material,
                                         Material::Slot slot, Look &look);
    QRhiShaderResourceBinding deltaBinding(const PassContext &context);

    const ModelAsset &m_asset;
    std::int64_t m_bytes = 0;
    TextureUploader m_uploader;
    std::map<Sampling, std::unique_ptr<QRhiSampler>> m_samplers;
    std::map<std::pair<const void *, bool>, std::unique_ptr<QRhiTexture>>
        m_textures; ///< By image, and whether sRGB.
    std::unique_ptr<QRhiTexture> m_deltas;
    std::map<std::tuple<std::size_t, Topology, bool, bool, Manner>, Look> m_looks;
};

/// Qt ignores a texture's sRGB flag on OpenGL, so there the shaders decode colour maps themselves.
inline bool shadersDecodeSrgb(const QRhi &rhi)
{
    return rhi.backend() == QRhi::OpenGLES2;
}

} // namespace viewfit
