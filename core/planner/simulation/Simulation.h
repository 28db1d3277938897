#pragma once

#include "planner/run/Run.h"
#include "planner/simulation/ModelledDevice.h"

#include <functional>

namespace viewfit {

/// Sets a governor against a modelled load, with nothing rendered.
struct Simulation
{
    Policy policy;
    Inputs inputs; ///< The refresh rate is the load's, whatever is here.
    std::shared_ptr<const Load> load;
    Seconds length{60};
    std::uint64_t seed = 1;
    SceneCounter count; ///< Without it, triangles, shadows and draws are free.
};

/// Says how a simulation went. Times leave idle phases out.
struct Outcome
{
    std::int64_t frames = 0;
    Milliseconds drawing{};
    /// This is the mean over time of the root of the scale × the worth that the steps leave × the rate as a
    /// share of 60 FPS, at most 1.
    double score = 0;
    double meanScale = 1;
    int moves = 0; ///< Every move of the scale or the steps counts, however small.
    /// A change moves the steps, or takes the scale 3% or more from where it stood at the change before.
    int changes = 0;
    LeverSteps lastSteps;

    double perMinute(int count) const { return frames > 0 ? count * (Seconds(60) / drawing) : 0; }
};

using FrameSink = std::function<void(const Decision &, const ModelledFrame &)>;

/// Hands each frame to `sink`, if there is one.
Outcome simulate(const Simulation &simulation, const FrameSink &sink = {});

/// Returns the score of holding, in each phase, the best steps of every lever there, with the best scale from
/// 0.5 to 1 in steps of 0.02.
double oracleScore(const Simulation &simulation);

} // namespace viewfit
