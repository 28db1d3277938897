#pragma once

#include "planner/rules/Explanation.h"

namespace viewfit {

/// Marks a place along the zoom at which the mesh, the shadow or the floor switches between two LODs.
struct LodTransition
{
    Lever lever = Lever::Mesh;
    /// A camera that closes in takes the finer LOD at `zoomIn`, and one that backs out the coarser at
    /// `zoomOut`. Hysteresis sets them apart, and may push one of them out of the zoom's range.
    std::optional<double> zoomIn;
    std::optional<double> zoomOut;
    /// These are the inputs' pins, with this lever held at each LOD.
    Pins coarser;
    Pins finer;

    /// Returns the closer of the two zooms, where the switch shows most.
    double zoom() const { return zoomIn.value_or(zoomOut.value_or(0)); }
};

/// Returns all that a sweep over the policy's whole zoom meets, in order of zoom. A pinned lever has none.
/// Nor has the detail tier, which changes only how often things move.
std::vector<LodTransition> lodTransitions(const Policy &given, const Inputs &inputs);

} // namespace viewfit
