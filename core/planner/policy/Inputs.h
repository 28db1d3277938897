#pragma once

#include "planner/policy/Pins.h"
#include "planner/policy/Screen.h"

#include <optional>

namespace viewfit {

/// Says how a close-up or a shot frames its subject, in world units. It replaces the policy's view and shadow
/// extent.
struct CloseUp
{
    double viewWidth = 1;
    double viewHeight = 1;
    double shadowHalfExtent = 1;
    /// A shot keeps its height whatever the canvas's shape, and its meshes take LODs.
    bool isShot = false;

    bool operator==(const CloseUp &) const = default;
};

/// Holds all that a plan depends on, besides the policy, time and frame timings. No device is ever named.
struct Inputs
{
    Canvas canvas;
    double pinch = 1; ///< The planner clamps it.
    double zoom = 1.2;
    std::optional<CloseUp> closeUp;
    int maxTextureSide = 16384; ///< The GPU sets this hard limit.
    double refreshHz = 60;
    std::optional<double> capFps; ///< It is set while the pacer's frame-rate cap is in force.
    /// A resting or captured frame goes back to native density. A pinned scale overrides this.
    bool sharpAtRest = true;
    std::optional<double> pinnedScale; ///< It fixes the adaptive scale and rests the governor.
    bool fullQuality = false;          ///< It gives the unplanned picture in the same buffer, for comparison.
    Pins pins;                         ///< They override full quality too.

    bool isShot() const { return closeUp && closeUp->isShot; }
    bool isDensityPinned() const { return pinnedScale || pins.density; }

    bool operator==(const Inputs &) const = default;
};

} // namespace viewfit
