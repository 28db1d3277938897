#pragma once

#include "render/passes/ShadowPass.h"

namespace viewfit {

/// Lays a wireframe or a checker of texels over the finished picture. It allocates nothing until one is
/// wanted.
class OverlayPass
{
public:
    /// From the world to the texels that the frame's overlay counts, as x and y.
    static QMatrix4x4 toTexels(const StageFrame &frame);

    /// `surfaces` are all the triangles in view.
    void prepare(const PassContext &context, std::span<const Caster> surfaces);
    void draw(QRhiCommandBuffer &commands, const QRhiViewport &viewport, Drawn &drawn) const;

private:
    enum class Shape : std::uint8_t { Floor, Lean, Full };

    QRhiGraphicsPipeline *pipelineFor(const PassContext &context, Shape shape,
                                      QRhiShaderResourceBindings *bindings);

    std::unique_ptr<QRhiBuffer> m_floor;
    /// By target, shape, and whether it draws lines and is deep.
    std::map<std::tuple<int, Shape, bool, bool>, BoundPipeline> m_pipelines;

    QRhiGraphicsPipeline *m_floorPipeline = nullptr;
    std::vector<std::pair<QRhiGraphicsPipeline *, Caster>> m_draws;
};

} // namespace viewfit
