#include "render/passes/SunlitPass.h"

#include "render/gpu/GuardBand.h"

using namespace Qt::StringLiterals;

namespace viewfit {

bool SunlitPass::pays(const StageFrame &frame)
{
    return !frame.camera.isPerspective()
           && frame.shadowWindow.unitsPerTexel >= 1.5 * frame.camera.span.width() / frame.buffer.width;
}

QRhiTexture &SunlitPass::texture(QRhi &rhi)
{
    if (!m_texture) {
        m_texture = created(rhi.newTexture(QRhiTexture::R8, {1, 1}, 1, QRhiTexture::RenderTarget));
        m_target = targetOver(rhi, {m_texture.get()}, m_renderPass);
    }
    return *m_texture;
}

void SunlitPass::draw(const PassContext &context, QRhiBuffer &floor, quint32 stride)
{
    QRhiTexture &sunlit = texture(context.rhi);
    if (!m_pipeline) { // Even if this frame has no use for it, so that no zoom has to build it.
        m_bindings = context.bindings(std::array{context.frameBinding(), context.shadowBinding()});
        QRhiVertexInputLayout layout;
        layout.setBindings({QRhiVertexInputBinding(stride)});
        layout.setAttributes({{0, 0, QRhiVertexInputAttribute::Float3, 0}});
        QRhiGraphicsPipeline *fresh = context.pipeline(*m_target, "sunlit"_L1);
        fresh->setVertexInputLayout(layout);
        fresh->setShaderResourceBindings(m_bindings.get());
        fresh->setDepthTest(false);
        fresh->setDepthWrite(false);
        m_pipeline = created(fresh);
    }
    if (!pays(context.frame))
        return;

    if (const QSize size = context.shadowMap.pixelSize(); sunlit.pixelSize() != size) {
        sunlit.setPixelSize(size);
        sunlit.create();
        create(*m_target);
        context.report.disturbed = true;
    }
    context.report.drawn.memoryBytes += bytesOf(sunlit);
    if (std::exchange(m_drawnFor, context.frame.shadowFrame) == context.frame.shadowFrame)
        return;

    const QRhiCommandBuffer::VertexInput input(&floor, 0);
    QRhiCommandBuffer &commands = context.commands;
    commands.beginPass(m_target.get(), Qt::white, {1, 0});
    commands.setGraphicsPipeline(m_pipeline.get());
    commands.setViewport(GuardBand(context.rhi, context.frame, m_target->pixelSize()).viewport());
    commands.setShaderResources();
    commands.setVertexInput(0, 1, &input);
    commands.draw(6);
    commands.endPass();
}

} // namespace viewfit
