#pragma once

#include "planner/run/Run.h"
#include "planner/simulation/Load.h"

// A recording cannot be drawn again to count its triangles, so a fitted load prices stand-ins for a scene's
// counts.
namespace viewfit {

/// Returns counts that follow from the plan alone. Only their ratios between plans mean anything.
SceneCounts nominalCounts(const Decision &decision);

/// Holds the mean GPU time of a stretch of frames under one plan.
struct TimedWorkload
{
    Workload workload;
    double gpuMs = 0;
};

/// Says what MSAA, triangles and shadows cost a device.
class LeverPrices
{
public:
    /// Takes each price from the GPU times either side of a change in that lever alone. Where there is none,
    /// it assumes a share of the GPU time if the frames `wereDrawn` as planned, and otherwise nothing.
    LeverPrices(std::span<const TimedWorkload> stretches, bool wereDrawn);

    /// Puts the prices into a phase, and returns how much of a frame's `gpuMs` they account for.
    double price(Load::Phase &phase, const Workload &workload, double gpuMs) const;

    /// Says in a sentence where the prices come from.
    std::string describe() const;

private:
    std::array<std::optional<double>, 3> m_measured;
    bool m_wereDrawn;
};

} // namespace viewfit
