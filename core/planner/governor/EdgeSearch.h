#pragma once

#include "planner/governor/GovernorContext.h"
#include "planner/governor/Tally.h"

namespace viewfit {

/// Finds, from frame intervals alone, the edge: the highest scale at which frames still make their vsync.
/// Each call gives the next scale to try, or nothing where the search rests.
class EdgeSearch
{
public:
    /// Frames at `scale` have begun to run late.
    std::optional<double> descend(const GovernorContext &context, double scale, const Tally &frames);

    /// Nothing has happened for a while, which may mean that the load has lifted, or a hidden cap.
    std::optional<double> recheck(const GovernorContext &context, double scale, double rateShare);

    /// A probe has its verdict, on these frames.
    std::optional<double> follow(const GovernorContext &context, const Probe &probe, const Tally &frames);

    /// See Run::eachField().
    void eachField(auto &field)
    {
        field("ceiling", m_ceiling);
        field("stride", m_stride);
        field("lookedDown", m_lookedDown);
    }

private:
    std::optional<double> climb(const GovernorContext &context, double scale);

    std::optional<double> m_ceiling; ///< The lowest scale known to be too high.
    double m_stride = 0;             ///< Of the next step up, while no ceiling is known.
    bool m_lookedDown = false;       ///< In the last recheck.
};

} // namespace viewfit
