#pragma once

#include "ui/frame/FrameReadout.h"

#include <QElapsedTimer>

namespace viewfit {

/// The readout of the live view: of the newest frame drawn, or of the one picked on the timeline.
class FramePanels : public FrameReadout
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    /// How far into a modelled load the device has got.
    Q_PROPERTY(int loadSeconds MEMBER m_loadSeconds NOTIFY changed)
    /// Empty unless the audit is on.
    Q_PROPERTY(QString audit MEMBER m_audit NOTIFY changed)
    Q_PROPERTY(bool auditFailed MEMBER m_auditFailed NOTIFY changed)
    Q_PROPERTY(bool picking READ isPicking NOTIFY changed)

public:
    explicit FramePanels(FrameLoop &loop);

    const FrameLoop &loop() const { return m_loop; }

    bool isPicking() const { return m_picked.has_value(); }
    /// Shows this frame until the next call; with none, follows the newest again.
    void pick(const std::optional<FrameRecord> &frame);

    /// Brings every panel up to date now. Otherwise they follow a few times a second, and at once on a new
    /// plan.
    void refresh();

    Q_INVOKABLE void restartRun() { m_loop.restart(); }
    Q_INVOKABLE void retryProbes() { m_loop.retryProbes(); }

private:
    void follow();

    FrameLoop &m_loop;
    std::optional<FrameRecord> m_picked;
    Plan m_shownPlan;
    QElapsedTimer m_sinceRefresh;

    int m_loadSeconds = 0;
    QString m_audit;
    bool m_auditFailed = false;
};

} // namespace viewfit
