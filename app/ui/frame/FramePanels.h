#pragma once

#include "ui/frame/FrameReadout.h"

namespace viewfit {

/// This is the readout of a run that is under way, whose cards can also act on it.
class FramePanels : public FrameReadout
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")

public:
    /// `run` is a Transport or a LinkedGame.
    template <typename Runner>
    FramePanels(const FrameSource &source, Runner &run)
        : FrameReadout(source), m_restart([&run] { run.restart(); }), m_retry([&run] { run.retryProbes(); })
    {
    }

    Q_INVOKABLE void restartRun() { m_restart(); }
    Q_INVOKABLE void retryProbes() { m_retry(); }

private:
    std::function<void()> m_restart;
    std::function<void()> m_retry;
};

} // namespace viewfit
