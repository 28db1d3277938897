#pragma once

#include "planner/governor/Probe.h"

#include <QFont>
#include <QQuickPaintedItem>

namespace viewfit {

/// The charts of frame time and density share their look, their two scales and the marks of probes here.
class TimingChart : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("TimelineChart and RecordingChart are the charts")
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged)
    Q_PROPERTY(QColor textColor MEMBER m_textColor NOTIFY lookChanged)
    Q_PROPERTY(QColor gridColor MEMBER m_gridColor NOTIFY lookChanged)
    Q_PROPERTY(QColor frameColor MEMBER m_frameColor NOTIFY lookChanged)
    Q_PROPERTY(QColor gpuColor MEMBER m_gpuColor NOTIFY lookChanged)
    Q_PROPERTY(QColor densityColor MEMBER m_densityColor NOTIFY lookChanged)
    Q_PROPERTY(QColor warningColor MEMBER m_warningColor NOTIFY lookChanged)
    /// It is the area between the axes.
    Q_PROPERTY(QRectF plot READ plot NOTIFY lookChanged)

public:
    TimingChart();

    QRectF plot() const;

signals:
    void lookChanged();

protected:
    qreal yOfTime(double milliseconds) const;
    qreal yOfDensity(double density) const;
    /// Paints the budget's line too.
    void paintScales(QPainter &painter) const;
    void paintTimeLabel(QPainter &painter, qreal x, const QString &text) const;
    void paintProbe(QPainter &painter, qreal x, Probe::Verdict verdict) const;

    QFont m_font;
    QColor m_textColor;
    QColor m_gridColor;
    QColor m_frameColor;
    QColor m_gpuColor;
    QColor m_densityColor;
    QColor m_warningColor;

    double m_budgetMs = 1000.0 / 60;
    double m_topMs = 50;
    double m_topDensity = 1;
};

} // namespace viewfit
