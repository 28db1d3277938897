#pragma once

#include <QImage>

class QQuickItem;
class QQuickWindow;
class QRhi;

namespace viewfit {

/// Waits for the GPU and returns the stage's drawing buffer, or a null image if it has none. Call it on the
/// render thread, between frames: to wait within one would submit work on the swap chain's image before it
/// is acquired.
QImage readBack(const QQuickItem &stage, QRhi &rhi);

/// Has a window on screen draw a frame, and returns that. QQuickWindow::grabWindow() would wait within the
/// frame. Call it on the GUI thread, which handles events meanwhile.
QImage readBack(QQuickWindow &window);

} // namespace viewfit
