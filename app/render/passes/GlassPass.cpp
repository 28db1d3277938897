#include "render/passes/GlassPass.h"

namespace viewfit {

namespace {

bool transmits(const DrawItem &item)
{
    return std::ranges::any_of(item.mesh->submeshes, [&](const Submesh &submesh) {
        return item.renderable->materialOf(submesh).transmission.weight > 0;
    });
}

} // namespace

int GlassPass::prepare(const PassContext &context, QSize size, MeshPass &meshes, GpuStore &store)
{
    m_calls.reset();
    if (std::ranges::none_of(context.frame.drawList.view, transmits))
        return 0;

    QRhiTexture &picture = context.resources.behindGlass();
    if (!m_target || picture.pixelSize() != size) {
        picture.setPixelSize(size);
        create(picture);
        m_depth = created("depth behind glass",
                          context.rhi.newTexture(QRhiTexture::D32F, size, 1, QRhiTexture::RenderTarget));
        m_target.emplace(context.rhi, "target behind glass",
                         QRhiTextureRenderTargetDescription(QRhiColorAttachment(&picture), m_depth.get()),
                         QRhiTextureRenderTarget::DoNotStoreDepthStencilContents);
        context.report.disturbed = true;
    }
    context.report.drawn.memoryBytes += bytesOf(picture) + bytesOf(*m_depth);
    return static_cast<int>(
        m_calls.emplace(meshes.listBehindGlass(context, *m_target->target, store)).size());
}

void GlassPass::draw(const PassContext &context) const
{
    if (!m_calls || !m_target)
        return;
    const DebugMarker marker(context.commands, "Behind glass");
    const QVector4D backdrop = linearColor(context.frame.scene->environment.backdrop);
    awaitEarlierPasses(context.rhi, context.commands);
    context.commands.beginPass(m_target->target.get(),
                               QColor::fromRgbF(backdrop.x(), backdrop.y(), backdrop.z()), {1, 0});
    record(context, *m_target->target, FrameResources::Viewpoint::BehindGlass, *m_calls);
    QRhiResourceUpdateBatch *mips = context.rhi.nextResourceUpdateBatch();
    mips->generateMips(&context.resources.behindGlass());
    context.commands.endPass(mips);
}

} // namespace viewfit
