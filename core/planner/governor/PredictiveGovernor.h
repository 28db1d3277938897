#pragma once

#include "planner/governor/CostModel.h"
#include "planner/governor/EdgeSearch.h"

namespace viewfit {

/// Holds the scale of most worth. The cost model proposes moves where there is an honest GPU timer, the edge
/// search where there is none, and each move stands only if the frames bear it out. docs/governors.md has the
/// whole of it. It must be shown only steady frames at its current scale; Run sees to that.
class PredictiveGovernor
{
public:
    double scale() const { return m_scale; }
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
    }

private:
    bool isHitch(const GovernorContext &context, Milliseconds work);
    Milliseconds onTimePart(const GovernorContext &context, Milliseconds interval, Milliseconds work);
    bool isSlumping(const GovernorContext &context, Milliseconds interval, Milliseconds work,
                    Milliseconds onTime);
    std::optional<Probe> judge(const GovernorContext &context, Probe &probe);
    void review(const GovernorContext &context, const Tally &tally, bool slump);
    void tryOrHold(const GovernorContext &context, std::optional<double> scale, Probe::Trigger trigger);

    double m_scale = 1;
    GovernorStatus m_status;
    CostModel m_model;
    EdgeSearch m_search;

    Tally m_window;
    Reading m_held;         ///< It was read at the scale that a probe would go back to.
    double m_heldShare = 1; ///< That scale is expected to reach this rate share.
    Tally m_slump;          ///< It tallies the frames since the debt was last zero.
    Milliseconds m_debt{};  ///< They have fallen this far behind that share.

    Milliseconds m_quiet{}; ///< This much drawing time has passed since the last probe.
    int m_backOffs = 0;

    std::array<Milliseconds, 4> m_intervals{}; ///< An echo is told by these. The newest comes first.
    Milliseconds m_usualWork{};
    Milliseconds m_slack{};
    bool m_slackCarries = false; ///< A frame has taken less time than its work, so vsync is not strict.
};

} // namespace viewfit
