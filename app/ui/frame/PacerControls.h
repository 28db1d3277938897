#pragma once

#include "runtime/loop/FrameSource.h"
#include "runtime/loop/Transport.h"

#include <QtQml/qqmlregistration.h>

namespace viewfit {

/// Offers the pacer's switches, and tells the pacer what it must know of the window.
class PacerControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    /// It lists no cap and then the common ones, each as a map with a title and a detail.
    Q_PROPERTY(QVariantList caps READ caps NOTIFY changed)
    /// It is the cap's index in that list, or -1.
    Q_PROPERTY(int cap READ cap WRITE setCap NOTIFY changed)
    Q_PROPERTY(QString capTitle READ capTitle NOTIFY changed)
    Q_PROPERTY(bool renderAlways READ rendersAlways WRITE setRenderAlways NOTIFY changed)
    Q_PROPERTY(bool auditing READ isAuditing WRITE setAuditing NOTIFY changed)

public:
    explicit PacerControls(Transport &transport, const FrameSource &frames);

    QVariantList caps() const;
    int cap() const;
    QString capTitle() const;
    bool rendersAlways() const { return m_transport.pacer().rendersAlways(); }
    bool isAuditing() const { return m_transport.pacer().isAuditing(); }

    void setCap(int index);
    void setRenderAlways(bool on);
    void setAuditing(bool on);

    Q_INVOKABLE void setDragging(bool dragging) { m_transport.tellPacer(&Pacer::setGesture, dragging); }
    Q_INVOKABLE void setDialogOpen(bool open) { m_transport.tellPacer(&Pacer::setHeld, Hold::Dialog, open); }
    Q_INVOKABLE void resetCounts() { m_transport.resetCounts(); }

signals:
    void changed();

private:
    Transport &m_transport;

    double m_refreshHz = 60;
};

} // namespace viewfit
