#include "planner/simulation/LoadPlayer.h"

#include <utility>

namespace viewfit {

Milliseconds LoadPlayer::tolerance() const
{
    return Seconds(0.5 / m_device.load().refreshHz);
}

bool LoadPlayer::isIdle(Milliseconds now) const
{
    const auto start = m_device.nextStart();
    return !start || (m_busyUntil && *start > m_device.now() && now < *m_busyUntil + *start - m_device.now());
}

bool LoadPlayer::begin(const Pace &pace)
{
    const Milliseconds now = pace.begunAt;
    const bool unmeasured = pace.reason == RenderReason::Capture || pace.reason == RenderReason::Rest
                            || pace.reason == RenderReason::Audit;
    if (unmeasured || isIdle(now) || (m_busyUntil && now < *m_busyUntil - tolerance()))
        return false;

    // A host that has stalled drops the time, rather than race through it.
    constexpr Milliseconds LongestCatchUp(2000);
    m_afterBreak = !m_busyUntil || m_device.nextStart() != m_device.now()
                   || (!pace.consecutive && now > *m_busyUntil + tolerance());
    m_busyUntil = m_afterBreak ? now : std::max(m_busyUntil.value_or(now), now - LongestCatchUp);
    return true;
}

ModelledFrame LoadPlayer::play(Run &run, const Decision &decision, const SceneCounter &count)
{
    ModelledFrame frame = m_device.draw(run.activePolicy(), decision, count);
    if (std::exchange(m_afterBreak, false))
        frame.timing.interval.reset();
    m_busyUntil = m_busyUntil.value_or(Milliseconds{}) + frame.duration;
    run.observe(frame.timing);
    if (frame.arrived)
        run.observe(*frame.arrived);
    return frame;
}

bool LoadPlayer::isBehind(Milliseconds now) const
{
    return m_device.nextStart() == m_device.now() && m_busyUntil <= now;
}

} // namespace viewfit
