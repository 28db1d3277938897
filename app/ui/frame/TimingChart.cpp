#include "ui/frame/TimingChart.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr QMarginsF AxisMargins(50, 18, 44, 18);

void paintLabel(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QColor &color,
                const QString &text)
{
    painter.setPen(color);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
}

} // namespace

TimingChart::TimingChart()
{
    connect(this, &TimingChart::widthChanged, this, &TimingChart::lookChanged);
    connect(this, &TimingChart::heightChanged, this, &TimingChart::lookChanged);
    connect(this, &TimingChart::lookChanged, this, [this] { update(); });
}

QRectF TimingChart::plot() const
{
    return boundingRect().marginsRemoved(AxisMargins);
}

qreal TimingChart::yOfTime(double milliseconds) const
{
    return plot().bottom() - std::min(milliseconds / m_topMs, 1.0) * plot().height();
}

qreal TimingChart::yOfDensity(double density) const
{
    return plot().bottom() - density / m_topDensity * plot().height();
}

void TimingChart::paintScales(QPainter &painter) const
{
    const QRectF area = plot();
    for (const double share : {0.0, 0.5, 1.0}) {
        const qreal y = yOfTime(share * m_topMs);
        painter.setPen(m_gridColor);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        paintLabel(painter, {0, y, area.left() - 6, 0}, Qt::AlignRight, m_textColor,
                   u"%1 ms"_s.arg(share * m_topMs));
        paintLabel(painter, {area.right() + 6, y, 0, 0}, Qt::AlignLeft, m_densityColor,
                   u"%1×"_s.arg(share * m_topDensity, 0, 'g', 3));
    }
    painter.setPen(QPen(m_warningColor, 1, Qt::DashLine));
    painter.drawLine(QLineF(area.left(), yOfTime(m_budgetMs), area.right(), yOfTime(m_budgetMs)));
}

void TimingChart::paintTimeLabel(QPainter &painter, qreal x, const QString &text) const
{
    paintLabel(painter, {x, plot().bottom() + 2, 0, AxisMargins.bottom()}, Qt::AlignHCenter, m_textColor,
               text);
}

void TimingChart::paintProbe(QPainter &painter, qreal x, Probe::Verdict verdict) const
{
    using enum Probe::Verdict;
    constexpr qreal Reach = 4;
    const QPointF at(x, AxisMargins.top() / 2 - 1);
    const qreal down = verdict == Raised ? -Reach : Reach;
    if (verdict == Kept || verdict == Raised) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_densityColor);
        painter.drawPolygon(QPolygonF{at + QPointF(-Reach - 1, -down), at + QPointF(Reach + 1, -down),
                                      at + QPointF(0, down)});
    } else if (verdict == Pending) {
        painter.setPen(QPen(m_densityColor, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at, Reach, Reach);
    } else {
        painter.setPen(QPen(m_warningColor, 1.8));
        painter.drawLine(at + QPointF(-Reach, -Reach), at + QPointF(Reach, Reach));
        painter.drawLine(at + QPointF(Reach, -Reach), at + QPointF(-Reach, Reach));
    }
}

} // namespace viewfit
