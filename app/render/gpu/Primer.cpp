#include "render/gpu/Primer.h"

using namespace Qt::StringLiterals;

namespace viewfit {

void Primer::draw(const PassContext &context)
{
    QRhi &rhi = context.rhi;
    const int samples = context.target.sampleCount();
    if (samples == 1 || rhi.backend() != QRhi::Vulkan || !isSoftware(rhi))
        return;
    if (!m_pixel || m_pixel->sampleCount() != samples) {
        m_pixel = created(rhi.newRenderBuffer(QRhiRenderBuffer::Color, {1, 1}, samples));
        m_target = targetOver(rhi, {m_pixel.get()}, m_renderPass);
        m_pipeline.bindings = context.bindings({});
        QRhiGraphicsPipeline *fresh = context.pipeline(*m_target, "nothing"_L1);
        fresh->setShaderResourceBindings(m_pipeline.bindings.get());
        m_pipeline.state = created(fresh);
    }

    QRhiCommandBuffer &commands = context.commands;
    commands.beginPass(m_target.get(), Qt::black, {1, 0});
    commands.setGraphicsPipeline(m_pipeline.state.get());
    commands.setViewport(viewportOf(*m_target));
    commands.draw(0);
    commands.endPass();
}

} // namespace viewfit
