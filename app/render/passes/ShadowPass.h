#pragma once

#include "render/passes/ShapeDraws.h"

namespace viewfit {

/// Draws the casters' depth into a texture the size of the shadow window, and keeps it between redraws.
class ShadowPass
{
public:
    ShadowPass(QRhi &rhi, QRhiTexture &map);

    /// Sizes the map and lists the draws, if the frame is due to redraw it. It reports on the map either way.
    void prepare(const PassContext &context, GpuStore &store);
    /// Call it once the context's updates are submitted, outside any pass.
    void draw(const PassContext &context) const;

private:
    QRhiTexture &m_map;
    RenderTarget m_target;
    ShapeDraws m_shapes;
    std::vector<DrawCall> m_calls;
    std::optional<std::int64_t> m_drawnFor; ///< The map answers this shadowFrame.
    Seconds m_drawnTime{};
    int m_drawnSquare = 0;
};

} // namespace viewfit
