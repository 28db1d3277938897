#pragma once

#include "planner/governor/CostModel.h"
#include "planner/governor/EdgeSearch.h"
#include "planner/governor/LeverSearch.h"

namespace viewfit {

/// Holds the scale and the steps of most worth. The lever search has the first say. For the scale, the cost
/// model proposes moves where there is an honest GPU timer, and the edge search where there is none. Each
/// move stands only if the frames bear it out. docs/governors.md has the whole of it. It must be shown only
/// steady frames at its current scale and steps; Run sees to that.
class PredictiveGovernor
{
public:
    double scale() const { return m_scale; }
    LeverSteps steps() const { return m_steps; }
    const GovernorStatus &status() const { return m_status; }

    /// Returns the probe that this frame settled, if any.
    std::optional<Probe> addFrame(const GovernorContext &context, Milliseconds interval, Milliseconds work);
    void addGpuTime(Milliseconds time);

    /// Forgets what was measured, since the cost of frames has changed. Returns the probe that this cut
    /// short.
    std::optional<Probe> interrupt();

    /// Ends the back-off.
    void retry();

    /// See Run::eachField().
    void eachField(auto &field)
    {
        field("scale", m_scale, 0.01, 1);
        field("status", m_status);
        field("model", m_model);
        field("search", m_search);
        field("window", m_window);
        field("held", m_held);
        field("heldShare", m_heldShare);
        field("slump", m_slump);
        field("debtMs", m_debt);
        field("quietMs", m_quiet);
        field("backOffs", m_backOffs, 0, 1000);
        field("intervalsMs", m_intervals);
        field("usualWorkMs", m_usualWork);
        field("slackMs", m_slack);
        field("slackCarries", m_slackCarries);
        field("steps", m_steps);
        field("levers", m_levers);
        field("futileProbes", m_futileProbes, 0, 1000);
        field("onTimeForMs", m_onTimeFor);
        field("capChecked", m_capChecked);
        field("timerMisses", m_timerMisses);
    }

private:
    bool isForecasting(const GovernorContext &context, const Tally &tally) const;
    bool isHitch(const GovernorContext &context, Milliseconds work);
    Milliseconds onTimePart(const GovernorContext &context, Milliseconds interval, Milliseconds work);
    bool isSlumping(const GovernorContext &context, Milliseconds interval, Milliseconds work,
                    Milliseconds onTime);
    std::optional<Probe> judge(const GovernorContext &context, Probe &probe);
    std::optional<Probe> judgeLevers(const GovernorContext &context, Probe &probe);
    Probe settle(Probe &probe, bool kept);
    std::optional<double> forecast(const GovernorContext &context, const Tally &tally) const;
    bool isRecheckDue(const GovernorContext &context, const Tally &tally, bool eased);
    std::optional<LeverSteps> proposeSteps(const GovernorContext &context, std::optional<double> scale);
    void endBackOff();
    void review(const GovernorContext &context, const Tally &tally, bool slump);
    void tryOrHold(const GovernorContext &context, std::optional<double> scale, Probe::Trigger trigger);

    double m_scale = 1;
    LeverSteps m_steps;
    GovernorStatus m_status;
    CostModel m_model;
    EdgeSearch m_search;
    LeverSearch m_levers;

    Tally m_window;
    Reading m_held;         ///< It was read at the scale that a probe would go back to.
    double m_heldShare = 1; ///< That scale is expected to reach this rate share.
    Tally m_slump;          ///< It tallies the frames since the debt was last zero.
    Milliseconds m_debt{};  ///< They have fallen this far behind that share.

    Milliseconds m_quiet{}; ///< This much drawing time has passed since the last probe.
    int m_backOffs = 0;
    int m_futileProbes = 0; ///< This many rechecks in a row found that a lower density does not help.
    Milliseconds
        m_onTimeFor{}; ///< No frame has been late for this long, while the timer held the scale down.

    bool m_capChecked = false;  ///< A lower density has been tried since the frames were last on time.
    bool m_timerMisses = false; ///< What looked like a cap was GPU time that the timer leaves out.

    std::array<Milliseconds, 4> m_intervals{}; ///< An echo is told by these. The newest comes first.
    Milliseconds m_usualWork{};
    Milliseconds m_slack{};
    bool m_slackCarries = false; ///< A frame has taken less time than its work, so vsync is not strict.
};

} // namespace viewfit
