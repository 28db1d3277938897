#pragma once

#include "render/gpu/Rhi.h"

namespace viewfit {

/// Filters the floor's shadow once a texel, so that each of its pixels takes one plain tap and not four that
/// compare.
class SunlitPass
{
public:
    /// Whether a shadow texel covers enough of the buffer's pixels for that to save work.
    static bool pays(const StageFrame &frame);

    /// It keeps its identity when resized.
    QRhiTexture &texture(QRhi &rhi);
    /// After the shadow pass. `floor` starts with the two triangles of its top, each vertex with its
    /// position.
    void draw(const PassContext &context, QRhiBuffer &floor, quint32 stride);

private:
    std::unique_ptr<QRhiTexture> m_texture;
    std::unique_ptr<QRhiRenderPassDescriptor> m_renderPass;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    std::unique_ptr<QRhiShaderResourceBindings> m_bindings;
    std::unique_ptr<QRhiGraphicsPipeline> m_pipeline;
    std::optional<std::int64_t> m_drawnFor; ///< The shadow's frame.
};

} // namespace viewfit
