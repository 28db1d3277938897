#pragma once

#include "stage/ShadowPass.h"

namespace viewfit {

/// Lays a wireframe or a checker of texels over the finished picture. It allocates nothing until one is
/// wanted.
class OverlayPass
{
public:
    /// From the world to the texels that the frame's overlay counts, as x and y.
    static QMatrix4x4 toTexels(const StageFrame &frame);

    /// `surfaces` are all the triangles of the crowd's mesh.
    void prepare(const PassContext &context, std::span<const Caster> surfaces);
    void draw(QRhiCommandBuffer &commands, const QRhiViewport &viewport, const GpuMesh &mesh,
              Drawn &drawn) const;

private:
    enum class Shape : std::uint8_t { Floor, Lean, Full };

    struct Pipeline
    {
        std::unique_ptr<QRhiShaderResourceBindings> bindings; ///< Its own: see GpuFigure::Manner.
        std::unique_ptr<QRhiGraphicsPipeline> state;
    };

    QRhiGraphicsPipeline *pipelineFor(const PassContext &context, Shape shape,
                                      QRhiShaderResourceBindings *bindings);

    std::unique_ptr<QRhiBuffer> m_floor;
    /// By sample count, shape and whether it draws lines.
    std::map<std::tuple<int, Shape, bool>, Pipeline> m_pipelines;

    QRhiGraphicsPipeline *m_floorPipeline = nullptr;
    std::vector<std::pair<QRhiGraphicsPipeline *, Caster>> m_draws;
    quint32 m_copies = 0;
};

} // namespace viewfit
