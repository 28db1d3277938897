#pragma once

#include "planner/rules/Explanation.h"

namespace viewfit {

/// A place along the zoom at which the mesh, the shadow or the floor switches between two levels.
struct LodTransition
{
    Lever lever = Lever::Mesh;
    /// Where a camera that closes in takes the finer level, and where one that backs out takes the coarser.
    /// Hysteresis sets them apart, and may push one of them out of the zoom's range.
    std::optional<double> zoomIn;
    std::optional<double> zoomOut;
    /// The inputs' pins, with this lever held at each level.
    Pins coarser;
    Pins finer;

    /// The closer of the two, where the switch shows most.
    double zoom() const { return zoomIn.value_or(zoomOut.value_or(0)); }
};

/// All that a sweep over the policy's whole zoom meets, in order of zoom. A pinned lever has none. Nor has
/// the detail tier, which changes only how often things move.
std::vector<LodTransition> lodTransitions(const Policy &policy, const Inputs &inputs);

} // namespace viewfit
