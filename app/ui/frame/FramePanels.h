#pragma once

#include "runtime/loop/Transport.h"
#include "ui/frame/FrameReadout.h"

namespace viewfit {

/// This is the readout of a run that is under way, whose cards can also act on it.
class FramePanels : public FrameReadout
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")

public:
    FramePanels(const FrameSource &source, Transport &transport)
        : FrameReadout(source), m_transport(transport)
    {
    }

    Q_INVOKABLE void restartRun() { m_transport.restart(); }
    Q_INVOKABLE void retryProbes() { m_transport.retryProbes(); }

private:
    Transport &m_transport;
};

} // namespace viewfit
