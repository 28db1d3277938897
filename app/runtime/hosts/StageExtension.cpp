#include "runtime/hosts/StageExtension.h"

#include "render/StageRenderer.h"

namespace viewfit {

void StageExtension::present(std::shared_ptr<const StageFrame> frame)
{
    m_frame = std::move(frame);
    // Quick3D skips a view under two pixels a side.
    const PixelSize buffer{std::max(m_frame->buffer.width, 2), std::max(m_frame->buffer.height, 2)};
    if (m_buffer != buffer || m_samples != m_frame->samples || m_camera != m_frame->camera
        || m_backdrop != m_frame->backdrop()) {
        m_backdrop = m_frame->backdrop();
        m_buffer = buffer;
        m_samples = m_frame->samples;
        m_camera = m_frame->camera;
        emit framingChanged();
    }
    // After a lost device the pass has a new node, and Quick3D tells only the window's first view of it.
    QMetaObject::invokeMethod(parent(), "rebuildExtensionList");
    update();
}

QVector3D StageExtension::cameraPosition() const
{
    return m_camera.target + m_camera.rotation.rotatedVector({0, 0, cameraDepth() / 2});
}

QSizeF StageExtension::pixelsPerUnit() const
{
    return {m_buffer.width / m_camera.span.width(), m_buffer.height / m_camera.span.height()};
}

QSSGRenderGraphObject *StageExtension::updateSpatialNode(QSSGRenderGraphObject *node)
{
    // Quick3D owns the node, and deletes it on the render thread.
    auto *renderer = node ? static_cast<StageRenderer *>(node) : new StageRenderer(m_meter);
    renderer->setFrame(m_frame);
    return renderer;
}

} // namespace viewfit
