#pragma once

#include "render/gpu/Rhi.h"

namespace viewfit {

/// Has the scene drawn at one sample a block, and lays the blocks over the drawing buffer with their edges
/// marked. It exists only while pixelation is on.
class PixelPass
{
public:
    /// The frame's blocks, for the other passes to draw into.
    QRhiRenderTarget &target(const PassContext &context);
    /// `context` is for the drawing buffer.
    void prepare(const PassContext &context);
    void draw(QRhiCommandBuffer &commands, const QRhiViewport &viewport, Drawn &drawn) const;

private:
    std::unique_ptr<QRhiTexture> m_color;
    std::unique_ptr<QRhiTexture> m_depth;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    std::unique_ptr<QRhiRenderPassDescriptor> m_renderPass;
    std::unique_ptr<QRhiBuffer> m_uniforms;
    std::unique_ptr<QRhiShaderResourceBindings> m_bindings;
    std::unique_ptr<QRhiGraphicsPipeline> m_pipeline;
};

} // namespace viewfit
