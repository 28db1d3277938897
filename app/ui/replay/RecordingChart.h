#pragma once

#include "recording/analysis/Profile.h"
#include "ui/frame/TimingChart.h"
#include "ui/replay/WhatIfControls.h"

namespace viewfit {

/// Plots a stretch of the open recording, with its probes and markers, and a second run laid over it. The
/// playhead is not painted here, so scrubbing repaints nothing.
class RecordingChart : public TimingChart
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(viewfit::WhatIfControls *whatIf MEMBER m_whatIf NOTIFY lookChanged REQUIRED)
    Q_PROPERTY(QColor markerColor MEMBER m_markerColor NOTIFY lookChanged)
    Q_PROPERTY(QColor otherColor MEMBER m_otherColor NOTIFY lookChanged)
    // These give the stretch that is shown, in milliseconds.
    Q_PROPERTY(double from MEMBER m_from NOTIFY lookChanged)
    Q_PROPERTY(double span MEMBER m_span NOTIFY lookChanged)

public:
    Q_INVOKABLE double timeAt(qreal x) const;
    /// The time under `x` stays there.
    Q_INVOKABLE void zoomAt(qreal x, double factor);
    /// Moves the stretch if this time is outside it.
    Q_INVOKABLE void reveal(double time);

    void paint(QPainter *painter) override;

protected:
    void componentComplete() override;

private:
    const Recording *recording() const { return m_whatIf->document().recording().get(); }
    void showWhole();
    void showStretch(double from, double span);
    qreal xOf(Milliseconds time) const;
    std::vector<Column> columnsOf(const Recording &run) const;
    void fitScales(std::span<const Column> own, std::span<const Column> other);
    void paintColumns(QPainter &painter, std::span<const Column> columns) const;
    void paintLine(QPainter &painter, std::span<const Column> columns, const QPen &pen,
                   const std::function<qreal(const Column &)> &yOf) const;
    void paintMoments(QPainter &painter) const;

    WhatIfControls *m_whatIf = nullptr;
    QColor m_markerColor;
    QColor m_otherColor;
    double m_from = 0;
    double m_span = 1;
};

} // namespace viewfit
