#pragma once

#include "runtime/hosts/StageHost.h"
#include "runtime/loop/FrameLoop.h"

#include <QTimer>

namespace viewfit {

/// Times a frame loop by a window's frames, and feeds it what they cost. A tick that will draw runs while the
/// window polishes its items, so an edit, its plan and its picture reach the screen together. Any other runs
/// from a timer, and so repaints nothing.
class WindowDriver : public StageHost
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(viewfit::FrameLoop *loop MEMBER m_loop NOTIFY loopChanged REQUIRED)

signals:
    void loopChanged();

protected:
    void attached() override;
    void updatePolish() override { tick(); }
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followVisibility();
    void meterRenderThread();
    void tick();
    void tickSoon();
    void schedule();
    void finishFrame();

    FrameLoop *m_loop = nullptr;
    QTimer m_timer;

    bool m_ticked = false; ///< A frame has been made, and the window has yet to finish polishing for it.
    Milliseconds m_cpuMark{};
};

} // namespace viewfit
