#pragma once

#include "planner/run/Run.h"

#include <string>
#include <vector>

namespace viewfit {

enum class Lever : std::uint8_t { Density, Samples, Shadow, Floor, Mesh, Tier };

/// Where the input stands along a ladder on which rung n spans n to n + 1.
struct Gauge
{
    double position = 0;
    double holdsFrom = 0; ///< The span over which the current rung holds, hysteresis included.
    double holdsTo = 0;
};

/// One planned value in plain words.
struct Explanation
{
    std::string value;
    std::string reason;             ///< One sentence of why.
    std::string next;               ///< Where the next change comes.
    std::vector<std::string> rungs; ///< Coarsest first.
    int rung = -1;                  ///< Negative where the value is on none of them.
    std::optional<Gauge> gauge;
};

Explanation explain(const Policy &policy, const Decision &decision, Lever lever);

} // namespace viewfit
