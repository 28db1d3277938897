#pragma once

#include "render/gpu/GpuStore.h"
#include "render/passes/ShadowPass.h"
#include "render/passes/Sifter.h"

#include <set>

namespace viewfit {

/// Draws the frame's batches: one instanced draw for each opaque material, and up to three for a blended
/// part.
class MeshPass
{
public:
    enum class Layer : std::uint8_t { Opaque, Blended };

    void prepare(const PassContext &context, GpuStore &store);
    std::span<const Caster> casters() const { return m_casters; }
    /// All the triangles in view.
    std::span<const Caster> surfaces() const { return m_surfaces; }
    /// Where the view looks its shadows up. None unless all that it shows has been sifted.
    std::optional<Receivers> receivers(const PassContext &context, const Occlusion::Viewpoint &sun);
    void draw(Layer layer, QRhiCommandBuffer &commands, const QRhiViewport &viewport, Drawn &drawn) const;

private:
    struct Draw
    {
        Layer layer;
        QRhiGraphicsPipeline *pipeline;
        QRhiShaderResourceBindings *bindings;
        Submesh submesh;
        Copies copies;
        bool counts;     ///< A part's triangles count once, however many draws share them out.
        float depth = 0; ///< Of a blended part, towards the viewer.
    };

    void buildPipelines(const PassContext &context, GpuModel &asset);
    QRhiBuffer *uploadFirsts(const PassContext &context);
    void listDraws(const PassContext &context, GpuModel &asset, std::span<const Submesh> submeshes,
                   const Batch &batch, Copies copies);
    QRhiGraphicsPipeline *pipelineFor(const PassContext &context, const GpuModel::Look &look, Layer layer,
                                      Topology topology, QRhiGraphicsPipeline::CullMode cull);

    /// By target, depth, shaders, layer, topology and culling. Neither size nor zoom is among them.
    std::map<std::tuple<int, bool, GpuModel::Shaders, Layer, Topology, QRhiGraphicsPipeline::CullMode>,
             std::unique_ptr<QRhiGraphicsPipeline>>
        m_pipelines;
    std::weak_ptr<const Mesh> m_readyFor; ///< That of the scene whose pipelines have all been built.
    std::pair<int, bool> m_readyAs;       ///< For which target, and whether deep.
    std::unique_ptr<QRhiBuffer> m_firsts;

    std::vector<Draw> m_draws;
    std::vector<Caster> m_casters;
    std::vector<Caster> m_surfaces;
    std::set<const QRhiTexture *> m_textures; ///< Of those draws.
    bool m_drawsFull = false;                 ///< Some of them take the full shaders.
    Sifter m_sifter;
};

} // namespace viewfit
