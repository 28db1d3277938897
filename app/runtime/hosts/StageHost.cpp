#include "runtime/hosts/StageHost.h"

#include <QQuickWindow>

namespace viewfit {

QSizeF StageHost::windowPixels() const
{
    return window() ? window()->size() * pixelRatio() : QSize(1, 1);
}

qreal StageHost::pixelRatio() const
{
    return window() ? window()->effectiveDevicePixelRatio() : 1;
}

void StageHost::componentComplete()
{
    QQuickItem::componentComplete();
    attach();
}

void StageHost::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange)
        attach();
    else if (change == ItemDevicePixelRatioHasChanged)
        emit windowResized();
}

void StageHost::attach()
{
    if (!isComponentComplete() || !window() || std::exchange(m_attached, true))
        return;

    connect(window(), &QWindow::widthChanged, this, &StageHost::windowResized);
    connect(window(), &QWindow::heightChanged, this, &StageHost::windowResized);
    connect(window(), &QQuickWindow::afterSynchronizing, this, &StageHost::followPicture,
            Qt::DirectConnection);
    emit windowResized();
    attached();
}

/// Quick3D hands its buffer over unfiltered, and a new one with each size. Call this on the render thread.
void StageHost::followPicture()
{
    // A stage that is closed leaves its window before it is deleted, and its provider can outlive this.
    QSGTextureProvider *provider = m_stage->window() ? m_stage->textureProvider() : nullptr;
    if (!provider || std::exchange(m_followed, provider) == provider)
        return;
    // The signal comes as soon as the View3D has drawn, before the window does.
    const auto takeOver = [provider, meter = pass().meter()] {
        meter->stopSceneTime();
        if (QSGTexture *texture = provider->texture())
            texture->setFiltering(QSGTexture::Linear);
    };
    connect(provider, &QSGTextureProvider::textureChanged, provider, takeOver, Qt::DirectConnection);
}

} // namespace viewfit
