#include "runtime/hosts/WindowDriver.h"

#include "render/gpu/ReadBack.h"

#include <QQuickWindow>
#include <QScreen>
#include <QThread>
#include <rhi/qrhi.h>

namespace viewfit {

void WindowDriver::attached()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &WindowDriver::tickSoon);
    connect(&m_loop->transport(), &Transport::tickWanted, this, &QQuickItem::polish);
    connect(window(), &QWindow::visibilityChanged, this, &WindowDriver::followVisibility);
    window()->installEventFilter(this);
    // Qt answers a lost device by tearing the scene graph down and starting another.
    connect(
        window(), &QQuickWindow::sceneGraphInvalidated, this,
        [this] { m_loop->transport().tellPacer(&Pacer::setDeviceLost, true); }, Qt::QueuedConnection);
    connect(
        window(), &QQuickWindow::sceneGraphInitialized, this,
        [this] { m_loop->transport().tellPacer(&Pacer::setDeviceLost, false); }, Qt::QueuedConnection);

    // Polishing is the last thing that the GUI thread does for a frame.
    connect(window(), &QQuickWindow::afterAnimating, this, [this] {
        if (std::exchange(m_ticked, false))
            m_loop->addWork(threadCpuTime() - std::exchange(m_cpuMark, threadCpuTime()));
    });
    meterRenderThread();
    polish();
}

bool WindowDriver::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Expose)
        followVisibility();
    return false;
}

void WindowDriver::followVisibility()
{
    const bool hidden =
        !window()->isExposed() || !window()->isVisible() || window()->visibility() == QWindow::Minimized;
    m_loop->transport().tellPacer(&Pacer::setHidden, hidden);
}

void WindowDriver::meterRenderThread()
{
    QQuickWindow *host = window();
    const auto meter = pass().meter();
    const auto onRenderThread = [&](auto signal, const auto &handler) {
        connect(host, signal, this, handler, Qt::DirectConnection);
    };

    onRenderThread(&QQuickWindow::beforeSynchronizing, [meter] { meter->beginWork(); });
    onRenderThread(&QQuickWindow::afterRendering, [meter, host] {
        meter->endWork();
        if (!host->swapChain())
            return;
        // A timer is read when its slot in the swap chain comes round again.
        constexpr std::size_t FramesInFlight = 2;
        QRhiCommandBuffer &commands = *host->swapChain()->currentFrameCommandBuffer();
        meter->readGpuTimer(Seconds(commands.lastCompletedGpuTime()), FramesInFlight);
    });
    onRenderThread(&QQuickWindow::frameSwapped, [this, meter, host, stage = stage()] {
        if (meter->wantsPicture())
            meter->setPicture(readBack(*stage, *host->rhi()));
        // Where the GUI thread renders too, its share is counted already and the driver's must not be.
        if (QThread::currentThread() == thread())
            m_cpuMark = threadCpuTime();
        if (meter->present(steadyTime()))
            QMetaObject::invokeMethod(this, &WindowDriver::finishFrame, Qt::QueuedConnection);
    });
}

void WindowDriver::tick()
{
    const Milliseconds cpuTime = threadCpuTime();
    m_loop->transport().setRefreshRate(window()->screen()->refreshRate());
    m_loop->collect(pass().meter()->take());
    auto frame = m_loop->tick(steadyTime());
    if (!frame) {
        schedule();
        return;
    }
    // Between consecutive frames, all that this thread did counts as their work.
    if (!m_loop->log().frames().back().decision.pace.consecutive)
        m_cpuMark = cpuTime;
    pass().present(std::move(frame));
    m_ticked = true;
    m_timer.stop(); // It stays off until the frame has been presented.
}

void WindowDriver::tickSoon()
{
    if (m_loop->isFrameDue(steadyTime()))
        polish();
    else
        tick();
}

void WindowDriver::schedule()
{
    const Milliseconds now = steadyTime();
    if (const auto next = m_loop->nextTick())
        m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(*next, now) - now));
    else
        m_timer.stop();
}

void WindowDriver::finishFrame()
{
    m_loop->collect(pass().meter()->take());
    if (m_loop->isFrameDue(steadyTime()))
        polish();
    else
        schedule();
}

} // namespace viewfit
