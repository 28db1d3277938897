#pragma once

#include "planner/policy/Units.h"

#include <functional>

namespace viewfit {

struct Decision;

/// Counts what a scene asks of a device under one plan.
struct SceneCounts
{
    double triangles = 0;
    double draws = 0;
    double shadowTriangles = 0; ///< These three are added by a frame that redraws the shadow.
    double shadowDraws = 0;
    double shadowTexels = 0;

    bool operator==(const SceneCounts &) const = default;
};

using SceneCounter = std::function<SceneCounts(const Decision &)>;

/// Holds all of a frame that a load puts a price on.
struct Workload
{
    PixelSize buffer;
    int samples = 1;
    SceneCounts counts;
    double shadowShare =
        1; ///< It is 1 if the frame redraws the shadow and 0 if not, or else the mean of that.
};

} // namespace viewfit
