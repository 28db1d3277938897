#include "render/passes/OverlayPass.h"

namespace viewfit {

OverlayPass::OverlayPass()
    : m_shapes("overlay", [](QRhiGraphicsPipeline &pipeline, const ShapeDraws::State &state) {
          pipeline.setPolygonMode(state.wireframe ? QRhiGraphicsPipeline::Line : QRhiGraphicsPipeline::Fill);
          pipeline.setTargetBlends({{.enable = true}});
          // Where surfaces lie close, the nearest one's checker is then the last drawn.
          pipeline.setDepthWrite(!state.wireframe);
      })
{
}

std::vector<DrawCall> OverlayPass::prepare(const PassContext &context, const QRhiRenderTarget &target,
                                           GpuStore &store)
{
    const Overlay overlay = context.frame.overlay;
    if (overlay == Overlay::None)
        return {};
    const auto covers = [overlay](const Material &material) {
        return overlay == Overlay::ShadowTexels || material.isFloor == (overlay == Overlay::FloorTexels);
    };
    return m_shapes.list(context, target, store, context.frame.drawList.view, covers,
                         {.wireframe = overlay == Overlay::Wireframe});
}

} // namespace viewfit
