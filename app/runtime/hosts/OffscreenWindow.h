#pragma once

#include "render/gpu/Graphics.h"

#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickWindow>

class QQmlComponent;
class QRhiTexture;

namespace viewfit {

struct RenderTarget;

/// Wraps a View3D in a window of one pixel. The picture is read from the view's own texture and never copied.
/// Throws RenderError.
class OffscreenWindow
{
public:
    explicit OffscreenWindow(const Graphics &graphics);
    ~OffscreenWindow();
    Q_DISABLE_COPY_MOVE(OffscreenWindow)

    QQmlEngine &engine() { return m_engine; }
    QQuickRenderControl &control() { return *m_control; }
    /// Makes the View3D, which item() then is.
    void load(QQmlComponent &component, const QVariantMap &properties = {});
    QQuickItem &item() const { return *m_item; }

    /// Call it between frames. Returns a null image if nothing has been drawn.
    QImage readBack();

private:
    std::unique_ptr<QQuickRenderControl> m_control = std::make_unique<QQuickRenderControl>();
    QQuickWindow m_window{m_control.get()};
    QQmlEngine m_engine;
    std::unique_ptr<QRhiTexture> m_pixel;
    std::unique_ptr<RenderTarget> m_target;
    std::unique_ptr<QQuickItem> m_item;
};

} // namespace viewfit
