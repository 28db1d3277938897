#pragma once

#include "planner/governor/GovernorContext.h"
#include "planner/governor/Tally.h"

namespace viewfit {

/// Finds, from frame intervals alone, the edge: the highest scale at which frames still make their vsync.
/// Each call gives the next scale to try, or nothing where the search rests.
class EdgeSearch
{
public:
    /// Call it when frames at `scale` have begun to run late.
    std::optional<double> descend(const GovernorContext &context, double scale, const Tally &frames);

    /// Call it when nothing has happened for a while, since the load or a hidden cap may have lifted.
    std::optional<double> recheck(const GovernorContext &context, double scale, double rateShare);

    /// Call it when these frames have given a probe its verdict.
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

    std::optional<double> m_ceiling; ///< This is the lowest scale known to be too high.
    double m_stride = 0;             ///< The next step up adds this share, while no ceiling is known.
    bool m_lookedDown = false;       ///< The last recheck tried the lowest scale.
};

} // namespace viewfit
