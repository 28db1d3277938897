#include "runtime/hosts/OffscreenWindow.h"

#include "render/gpu/ReadBack.h"
#include "render/gpu/Rhi.h"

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
    QRhi &rhi = *m_control->rhi();
    m_pixel =
        created("window's pixel", rhi.newTexture(QRhiTexture::RGBA8, {1, 1}, 1, QRhiTexture::RenderTarget));
    m_target = std::make_unique<RenderTarget>(rhi, "window's target",
                                              QRhiTextureRenderTargetDescription(m_pixel.get()));
    m_window.setRenderTarget(QQuickRenderTarget::fromRhiRenderTarget(m_target->target.get()));
}

OffscreenWindow::~OffscreenWindow()
{
    m_item.reset();
    m_target.reset();
    m_pixel.reset();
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
