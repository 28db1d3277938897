#pragma once

#include "planner/rules/Density.h"
#include "planner/rules/LoadSteps.h"

namespace viewfit {

/// Holds all that a governor is told besides frame timings.
struct GovernorContext
{
    const Policy &policy;
    const DensityRange &range;
    double targetFps = 60;
    Milliseconds refreshPeriod{};
    Milliseconds capInterval{}; ///< The pacer's own cap spaces frames by this, or it is zero with no cap.
    std::int64_t nextFrame = 0;
    bool trustsTimer = true;
    LeverSteps room; ///< Each lever can go down this far.
    StepLosses losses{};
    double highestScale = 1; ///< A warm device is given no more than these two.
    LeverSteps leastSteps;

    /// Returns the frame time at the target rate.
    Milliseconds budget() const { return Seconds(1 / targetFps); }
    /// Under this scale the buffer shrinks no further.
    double lowestScale() const { return range.densityAt(policy.adaptiveScales.front()) / range.native(); }
};

} // namespace viewfit
