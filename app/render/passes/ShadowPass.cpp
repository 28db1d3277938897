#include "render/passes/ShadowPass.h"

#include "render/gpu/GuardBand.h"
#include "render/passes/MeshPass.h"

using namespace Qt::StringLiterals;

namespace viewfit {

ShadowPass::ShadowPass(QRhi &rhi)
    : m_map(created(rhi.newTexture(QRhiTexture::D16, {1, 1}, 1, QRhiTexture::RenderTarget)))
{
    QRhiTextureRenderTargetDescription description;
    description.setDepthTexture(m_map.get());
    m_target = targetOver(rhi, description, m_renderPass);
}

QMatrix4x4 ShadowPass::lookUpMatrix(const QRhi &rhi, const ShadowWindow &window)
{
    QMatrix4x4 toTexture;
    toTexture.translate(0.5F, 0.5F, 0.5F);
    toTexture.scale(0.5F, rhi.isYUpInFramebuffer() ? 0.5F : -0.5F, 0.5F);
    return toTexture * window.viewProjection();
}

void ShadowPass::draw(const PassContext &context, MeshPass &figures)
{
    Drawn &drawn = context.report.drawn;
    drawn.shadowRedrawn = m_drawnFor != context.frame.shadowFrame;
    if (drawn.shadowRedrawn)
        redraw(context, figures);
    drawn.shadowSquare = m_drawnSquare;
    drawn.shadowWindow = {m_map->pixelSize().width(), m_map->pixelSize().height()};
    drawn.shadowTime = m_drawnTime;
    drawn.memoryBytes += bytesOf(*m_map);
}

QRhiGraphicsPipeline *ShadowPass::pipelineFor(const PassContext &context, const Caster &caster)
{
    const bool full = caster.bindings != nullptr;
    const bool sealed = caster.sealed && !full;
    const bool deep = context.frame.isDeep();
    auto &[bindings, state] = m_pipelines[(full ? 2 : sealed ? 1 : 0) + (deep ? 3 : 0)];
    if (!state) {
        if (!full)
            bindings = context.bindings(std::array{context.frameBinding(), context.poseBinding()});
        QRhiGraphicsPipeline *fresh = context.pipeline(*m_target, full ? "full-caster"_L1 : "caster"_L1);
        fresh->setVertexInputLayout(
            GpuMesh::layout(full ? GpuMesh::Inputs::Full : GpuMesh::Inputs::Skinned, deep));
        fresh->setShaderResourceBindings(full ? caster.bindings : bindings.get());
        fresh->setCullMode(sealed ? QRhiGraphicsPipeline::Back : QRhiGraphicsPipeline::None);
        fresh->setTargetBlends({});
        state = created(fresh);
    }
    return state.get();
}

void ShadowPass::sift(const PassContext &context, MeshPass &figures)
{
    // A sun's-eye triangle costs less than the camera's, so the cells are coarser.
    constexpr float LeastCell = 0.05F;
    const StageFrame &frame = context.frame;
    const ShadowWindow &window = frame.shadowWindow;
    const Occlusion::Viewpoint sun{window.view(), window.rect(),
                                   std::max(1.5F * window.unitsPerTexel, LeastCell), true};
    const auto receivers = frame.shadowIsFleeting ? figures.receivers(context, sun) : std::nullopt;
    context.report.hiddenCasters = m_sifter.sift(context, sun, frame.poses.posed,
                                                 receivers ? receivers->depths() : std::span<const float>());
}

void ShadowPass::redraw(const PassContext &context, MeshPass &figures)
{
    const StageFrame &frame = context.frame;
    if (m_map->pixelSize() != frame.shadowWindow.texels.size()) {
        m_map->setPixelSize(frame.shadowWindow.texels.size());
        create(*m_map);
        create(*m_target);
        context.report.disturbed = true;
    }
    for (const Caster &caster : figures.casters())
        pipelineFor(context, caster);
    sift(context, figures);

    QRhiCommandBuffer &commands = context.commands;
    commands.beginPass(m_target.get(), Qt::black, {1, 0});
    for (const Caster &caster : figures.casters()) {
        if (caster.copies.count == 0)
            continue;
        commands.setGraphicsPipeline(pipelineFor(context, caster));
        commands.setViewport(GuardBand(context.rhi, context.frame, m_target->pixelSize()).viewport());
        commands.setShaderResources(caster.bindings);
        m_sifter.draw(commands, caster.copies, caster.firstIndex, caster.indexCount);
    }
    commands.endPass();

    m_drawnFor = frame.shadowFrame;
    m_drawnTime = frame.sceneTime;
    m_drawnSquare = frame.shadowWindow.square;
}

} // namespace viewfit
