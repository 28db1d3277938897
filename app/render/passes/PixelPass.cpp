#include "render/passes/PixelPass.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

/// As pixels.frag lays it out.
struct PixelUniforms
{
    QVector2D bufferSize;
    QVector2D span;
    float distance;
    float nearest;
    float depth;
    float depthEdge;
    QVector3D backdrop;
    float normalEdge;
};

} // namespace

QRhiRenderTarget &PixelPass::target(const PassContext &context)
{
    QRhi &rhi = context.rhi;
    const QSize size(context.frame.pixelation.width, context.frame.pixelation.height);
    if (!m_target) {
        m_color = created(rhi.newTexture(QRhiTexture::RGBA8, size, 1, QRhiTexture::RenderTarget));
        m_depth = created(rhi.newTexture(QRhiTexture::D32F, size, 1, QRhiTexture::RenderTarget));
        m_target = targetOver(rhi, {m_color.get(), m_depth.get()}, m_renderPass);
    } else if (m_color->pixelSize() != size) {
        for (QRhiTexture *texture : {m_color.get(), m_depth.get()}) {
            texture->setPixelSize(size);
            create(*texture);
        }
        create(*m_target);
        context.report.disturbed = true;
    }
    return *m_target;
}

void PixelPass::prepare(const PassContext &context)
{
    const Camera &camera = context.frame.camera;
    const Policy &policy = *context.frame.policy;
    const QColor backdrop(context.frame.backdrop());
    const QSizeF buffer = context.target.pixelSize();
    const PixelUniforms uniforms{QVector2D(QPointF(buffer.width(), buffer.height())),
                                 QVector2D(QPointF(camera.span.width(), camera.span.height())),
                                 camera.distance,
                                 camera.nearest(),
                                 camera.depth,
                                 static_cast<float>(policy.pixelDepthEdge),
                                 {backdrop.redF(), backdrop.greenF(), backdrop.blueF()},
                                 static_cast<float>(policy.pixelNormalEdge)};
    if (!m_uniforms) {
        using Binding = QRhiShaderResourceBinding;
        m_uniforms = context.buffer(QRhiBuffer::UniformBuffer, std::as_bytes(std::span(&uniforms, 1)));
        m_bindings = context.bindings(std::array{
            Binding::uniformBuffer(0, Binding::FragmentStage, m_uniforms.get()),
            Binding::sampledTexture(1, Binding::FragmentStage, m_color.get(), &context.poseSampler),
            Binding::sampledTexture(2, Binding::FragmentStage, m_depth.get(), &context.poseSampler)});
    }
    context.updates.updateDynamicBuffer(m_uniforms.get(), 0, sizeof(uniforms), &uniforms);
    if (!m_pipeline || m_pipeline->sampleCount() != context.target.sampleCount()) {
        QRhiGraphicsPipeline *fresh = context.pipeline(context.target, "pixels"_L1);
        fresh->setShaderResourceBindings(m_bindings.get());
        fresh->setDepthTest(false);
        fresh->setDepthWrite(false);
        m_pipeline = created(fresh);
    }
}

void PixelPass::draw(QRhiCommandBuffer &commands, const QRhiViewport &viewport, Drawn &drawn) const
{
    commands.setGraphicsPipeline(m_pipeline.get());
    commands.setViewport(viewport);
    commands.setShaderResources();
    commands.draw(3);
    ++drawn.drawCalls;
    drawn.pixelation = {m_color->pixelSize().width(), m_color->pixelSize().height()};
    drawn.memoryBytes += bytesOf(*m_color) + bytesOf(*m_depth);
}

} // namespace viewfit
