#pragma once

#include "ui/frame/FramePanels.h"
#include "ui/frame/TimingChart.h"

namespace viewfit {

/// Plots frame and GPU time against the budget, with density as a step line and the probes and gaps marked.
/// Time counts only while frames are drawn. It holds still while a frame is picked.
class TimelineChart : public TimingChart
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(viewfit::FramePanels *panels MEMBER m_panels WRITE setPanels NOTIFY lookChanged REQUIRED)

public:
    void setPanels(FramePanels *panels);

    /// Picks the frame under this x, or the nearest.
    Q_INVOKABLE void pickAt(qreal x);
    /// Moves the pick by whole frames, starting from the newest.
    Q_INVOKABLE void step(int frames);
    Q_INVOKABLE void release();

    void paint(QPainter *painter) override;

private:
    struct Bar
    {
        std::int64_t frame = 0;
        double endsAgoMs = 0;
        double spanMs = 0;
        double gpuMs = 0;
        double density = 0;
        bool measured = false;
        std::optional<Probe::Verdict> probe; ///< It is set if a probe began with this frame.
        bool followsGap = false;
    };

    void collect();
    void pick(std::size_t index);
    qreal xOf(double agoMs) const;
    void paintBars(QPainter &painter) const;
    void paintGaps(QPainter &painter) const;
    void paintDensity(QPainter &painter) const;

    QPointer<FramePanels> m_panels;

    std::vector<Bar> m_bars;         ///< The newest comes first.
    std::vector<FrameRecord> m_held; ///< The bars' records stay here during a pick, as the log moves on.
    std::optional<std::size_t> m_picked;
};

} // namespace viewfit
