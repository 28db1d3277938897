#pragma once

#include "planner/governor/GovernorContext.h"
#include "planner/governor/Probe.h"

namespace viewfit {

/// Lowers density one step at a time while the GPU cannot keep up, and keeps a step only if it pays.
/// It must be shown only steady frames at its current scale; Run sees to that.
class ClassicGovernor
{
public:
    double scale() const { return m_scale; }
    static LeverSteps steps() { return {}; }
    const GovernorStatus &status() const { return m_status; }

    /// Returns the probe that this frame settled, if any.
    std::optional<Probe> addFrame(const GovernorContext &context, Milliseconds interval, Milliseconds work);
    void addGpuTime(Milliseconds time) { m_window.addGpuTime(time); }

    /// Forgets what was measured, since the cost of frames has changed. Returns the probe that this cut
    /// short.
    std::optional<Probe> interrupt();

    /// Lifts a lock-out.
    void retry();

    /// See Run::eachField().
    void eachField(auto &field)
    {
        field("scale", m_scale, 0.01, 1);
        field("window", m_window);
        field("heldMs", m_held);
        field("status", m_status);
    }

private:
    void judge(Probe &probe, const Policy &policy, const Reading &reading);
    GovernorState considerStepDown(const GovernorContext &context, const Reading &reading);
    GovernorState considerStepUp(const GovernorContext &context, const Reading &reading);
    GovernorState startProbe(const GovernorContext &context, const Reading &reading, double scale);

    double m_scale = 1;
    ReadingSum m_window;
    Milliseconds m_held{}; ///< The rate has been good enough for a step up for this much drawing time.
    GovernorStatus m_status;
};

} // namespace viewfit
