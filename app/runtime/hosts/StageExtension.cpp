#include "runtime/hosts/StageExtension.h"

#include "render/StageRenderer.h"

namespace viewfit {

void StageExtension::present(std::shared_ptr<const StageFrame> frame)
{
    m_frame = std::move(frame);
    // Quick3D skips a view under two pixels a side.
    const QSize size = QSize(m_frame->buffer.width, m_frame->buffer.height).expandedTo({2, 2});
    if (std::exchange(m_bufferSize, size) != size)
        emit resized();
    // After a lost device the pass has a new node, and Quick3D tells only the window's first view of it.
    QMetaObject::invokeMethod(parent(), "rebuildExtensionList");
    update();
}

QSSGRenderGraphObject *StageExtension::updateSpatialNode(QSSGRenderGraphObject *node)
{
    // Quick3D owns the node, and deletes it on the render thread.
    auto *renderer = node ? static_cast<StageRenderer *>(node) : new StageRenderer(m_meter);
    renderer->setFrame(m_frame);
    return renderer;
}

} // namespace viewfit
