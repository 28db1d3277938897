#pragma once

#include <QImage>

class QQuickItem;
class QRhi;

namespace viewfit {

/// Waits for the GPU and returns the stage's drawing buffer, or a null image if it has none. Call it on the
/// render thread, between frames: to wait within one would submit work on the swap chain's image before it
/// is acquired.
QImage readBack(const QQuickItem &stage, QRhi &rhi);

} // namespace viewfit
