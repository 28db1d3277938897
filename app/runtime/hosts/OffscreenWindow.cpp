#include "runtime/hosts/OffscreenWindow.h"

#include "render/gpu/ReadBack.h"

#include <QQmlComponent>
#include <QQuickRenderTarget>
#include <rhi/qrhi.h>

using namespace Qt::StringLiterals;

namespace viewfit {

OffscreenWindow::OffscreenWindow(const Graphics &graphics)
{
    graphics.prepare(m_window);
    m_window.resize(1, 1);
    if (!m_control->initialize())
        throw RenderError(u"%1 did not start without a window"_s.arg(graphics.renderer().backend));
    QRhiTexture *pixel =
        m_control->rhi()->newTexture(QRhiTexture::RGBA8, {1, 1}, 1, QRhiTexture::RenderTarget);
    pixel->create();
    QRhiTextureRenderTarget *target = m_control->rhi()->newTextureRenderTarget({pixel});
    target->setRenderPassDescriptor(target->newCompatibleRenderPassDescriptor());
    target->create();
    m_target.emplace_back(target);
    m_target.emplace_back(target->renderPassDescriptor());
    m_target.emplace_back(pixel);
    m_window.setRenderTarget(QQuickRenderTarget::fromRhiRenderTarget(target));
}

OffscreenWindow::~OffscreenWindow()
{
    m_item.reset();
    m_target.clear();
    m_control.reset();
}

void OffscreenWindow::load(QQmlComponent &component, const QVariantMap &properties)
{
    m_item.reset(qobject_cast<QQuickItem *>(component.createWithInitialProperties(properties)));
    if (!m_item)
        throw RenderError(component.errorString().trimmed());
    m_item->setParentItem(m_window.contentItem());
}

QImage OffscreenWindow::readBack()
{
    return viewfit::readBack(*m_item, *m_control->rhi());
}

} // namespace viewfit
