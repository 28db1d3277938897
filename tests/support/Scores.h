#pragma once

#include "planner/simulation/Simulation.h"

namespace viewfit::test {

/// A minute of a load on the laptop screen.
inline Simulation minuteOf(const Load &load, GovernorKind governor, std::uint64_t seed = 1)
{
    return {.policy = {.governor = governor},
            .inputs = {.canvas = findScreen("laptop")->canvas},
            .load = std::make_shared<const Load>(load),
            .seed = seed};
}

/// Strict and queued, with the load's own timer and with none.
inline std::vector<Load> fourWays(Load load)
{
    std::vector<Load> ways;
    for (const GpuTimer timer : {load.timer, GpuTimer::None}) {
        for (const Vsync vsync : {Vsync::Strict, Vsync::Queued}) {
            load.timer = timer;
            load.vsync = vsync;
            ways.push_back(load);
        }
    }
    return ways;
}

/// Means over many runs. Scores are percentages of the oracle's.
struct Scores
{
    void add(const Simulation &simulation, double oracle)
    {
        const Outcome outcome = simulate(simulation);
        const double percent = 100 * outcome.score / oracle;
        ++runs;
        mean += (percent - mean) / runs;
        worst = std::min(worst, percent);
        changesPerMinute += (outcome.perMinute(outcome.changes) - changesPerMinute) / runs;
        movesPerMinute += (outcome.perMinute(outcome.moves) - movesPerMinute) / runs;
    }

    int runs = 0;
    double mean = 0;
    double worst = std::numeric_limits<double>::infinity();
    double changesPerMinute = 0;
    double movesPerMinute = 0;
};

} // namespace viewfit::test
