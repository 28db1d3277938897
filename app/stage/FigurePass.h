#pragma once

#include "stage/GpuFigure.h"
#include "stage/ShadowPass.h"
#include "stage/Sifter.h"

#include <set>

namespace viewfit {

/// Draws the crowd: one instanced draw for each opaque material, and up to three for a blended part.
class FigurePass
{
public:
    enum class Layer : std::uint8_t { Opaque, Blended };

    void prepare(const PassContext &context);
    const GpuMesh &mesh() const { return *m_mesh; }
    std::span<const Caster> casters() const { return m_casters; }
    /// The casters, and the triangles that cast nothing.
    std::span<const Caster> surfaces() const { return m_surfaces; }
    void draw(Layer layer, QRhiCommandBuffer &commands, const QRhiViewport &viewport, Drawn &drawn) const;

private:
    struct Draw
    {
        Layer layer;
        QRhiGraphicsPipeline *pipeline;
        QRhiShaderResourceBindings *bindings;
        Part part;
        bool counts; ///< A part's triangles count once, however many draws share them out.
    };

    void listDraws(const PassContext &context, GpuFigure &figure, std::span<const Part> parts,
                   bool coarseLevel);
    QRhiGraphicsPipeline *pipelineFor(const PassContext &context, const GpuFigure::Look &look, Layer layer,
                                      Topology topology, QRhiGraphicsPipeline::CullMode cull);

    ResidentSet<Figure, GpuFigure> m_figures;
    ResidentSet<Mesh, GpuMesh> m_meshes;
    /// By sample count, shaders, layer, topology and culling. Neither size nor zoom is among them.
    std::map<std::tuple<int, GpuFigure::Shaders, Layer, Topology, QRhiGraphicsPipeline::CullMode>,
             std::unique_ptr<QRhiGraphicsPipeline>>
        m_pipelines;
    std::weak_ptr<const Mesh> m_readyFor; ///< The full mesh whose pipelines have all been built.
    int m_readySamples = 0;

    const GpuMesh *m_mesh = nullptr;
    std::vector<Draw> m_draws;
    std::vector<Caster> m_casters;
    std::vector<Caster> m_surfaces;
    std::set<const QRhiTexture *> m_textures; ///< Of those draws.
    int m_copies = 0;
    Sifter m_sifter;
};

} // namespace viewfit
