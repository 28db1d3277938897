#include "render/passes/PresentPass.h"

namespace viewfit {
namespace {

/// present.frag lays it out alike, and explains it.
struct PresentUniforms
{
    QVector2D blocksPerPixel;
    QVector2D extent;
    QVector3D backdrop;
    float nearPlane;
    float farPlane;
    float depthEdge;
    float normalEdge;
    qint32 isPerspective;
    qint32 hasSecondSample;
};

} // namespace

void PresentPass::prepare(const PassContext &context, const QRhiRenderTarget &view, const SceneTarget &scene,
                          bool isNew)
{
    const Camera &camera = context.frame.framing.camera;
    const Policy &policy = *context.frame.policy;
    const QColor backdrop(context.frame.backdrop());
    const auto [size, samples, marksEdges] = scene.format();
    const auto vector = [](QSizeF sides) { return QVector2D(QPointF(sides.width(), sides.height())); };
    const PresentUniforms uniforms{vector(size) / vector(view.pixelSize()),
                                   vector(camera.extent),
                                   {backdrop.redF(), backdrop.greenF(), backdrop.blueF()},
                                   camera.nearPlane,
                                   camera.farPlane,
                                   marksEdges ? static_cast<float>(policy.pixelDepthEdge) : 0,
                                   marksEdges ? static_cast<float>(policy.pixelNormalEdge) : 0,
                                   camera.isPerspective,
                                   scene.colors().size() > 1};
    if (!m_uniforms)
        m_uniforms = context.buffer("present uniforms", QRhiBuffer::UniformBuffer,
                                    std::as_bytes(std::span(&uniforms, 1)));
    context.updates.updateDynamicBuffer(m_uniforms.get(), 0, sizeof(uniforms), &uniforms);

    if (isNew) {
        using Binding = QRhiShaderResourceBinding;
        const auto sampled = [&](int binding, QRhiTexture &texture) {
            return Binding::sampledTexture(binding, Binding::FragmentStage, &texture,
                                           &context.resources.nearestSampler());
        };
        m_bindings = makeBindings(
            context.rhi, std::array{Binding::uniformBuffer(0, Binding::FragmentStage, m_uniforms.get()),
                                    sampled(1, *scene.colors().front()), sampled(2, *scene.colors().back()),
                                    sampled(3, marksEdges ? scene.depth() : *scene.colors().front())});
    }
    if (!m_pipeline) {
        m_pipeline = context.pipeline(view, "present", *m_bindings, [](QRhiGraphicsPipeline &fresh) {
            fresh.setDepthTest(false);
            fresh.setDepthWrite(false);
        });
    }
}

void PresentPass::draw(QRhiCommandBuffer &commands, const QRhiRenderTarget &view) const
{
    const DebugMarker marker(commands, "Present");
    commands.setGraphicsPipeline(m_pipeline.get());
    commands.setViewport(viewportOf(view));
    commands.setShaderResources(m_bindings.get());
    commands.draw(3);
}

} // namespace viewfit
