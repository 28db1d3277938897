#include "quick3d/WindowProbe.h"

#include <QQuickWindow>
#include <rhi/qrhi.h>

namespace viewfit::quick3d {

WindowProbe::WindowProbe(QQuickWindow &window)
{
    m_shared->clock.start();
    const auto onRenderThread = [&](auto signal, auto take) {
        connect(
            &window, signal, this,
            [shared = m_shared, take] {
                const QMutexLocker lock(&shared->mutex);
                take(*shared);
            },
            Qt::DirectConnection);
    };
    onRenderThread(&QQuickWindow::beforeSynchronizing, [&window](Shared &shared) {
        shared.begunAtMs = shared.nowMs();
        if (QRhi *rhi = window.rhi(); rhi && !shared.reading.gpu) {
            shared.reading.gpu = {rhi->driverInfo().deviceName, rhi->supportedSampleCounts(),
                                  rhi->resourceLimit(QRhi::TextureSizeMax)};
            std::ranges::sort(shared.reading.gpu->sampleCounts);
        }
    });
    onRenderThread(&QQuickWindow::afterRendering,
                   [](Shared &shared) { shared.reading.workMs = shared.nowMs() - shared.begunAtMs; });
    onRenderThread(&QQuickWindow::afterFrameEnd,
                   [](Shared &shared) { shared.reading.swappedAtMs = shared.nowMs(); });
}

WindowProbe::Reading WindowProbe::reading() const
{
    const QMutexLocker lock(&m_shared->mutex);
    return m_shared->reading;
}

} // namespace viewfit::quick3d
