#pragma once

#include "planner/policy/Pins.h"
#include "planner/policy/Screen.h"

#include <optional>

namespace viewfit {

/// How a close-up frames its subject, in world units. It replaces the policy's view and shadow extent.
struct CloseUp
{
    double viewWidth = 1;
    double viewHeight = 1;
    double shadowHalfExtent = 1;

    bool operator==(const CloseUp &) const = default;
};

/// All that a plan depends on, besides the policy, time and frame timings. No device is ever named.
struct Inputs
{
    Canvas canvas;
    double pinch = 1; ///< Clamped by the planner.
    double zoom = 1.2;
    std::optional<CloseUp> closeUp;
    int maxTextureSide = 16384; ///< The GPU's hard limit.
    double refreshHz = 60;
    std::optional<double> capFps; ///< The pacer's frame-rate cap, while it is in force.
    /// A resting or captured frame goes back to native density. A pinned scale overrides this.
    bool sharpAtRest = true;
    std::optional<double> pinnedScale; ///< Fixes the adaptive scale and rests the governor.
    bool fullQuality = false;          ///< The unplanned picture in the same buffer, to compare against.
    Pins pins;                         ///< They override full quality too.

    bool isDensityPinned() const { return pinnedScale || pins.density; }

    bool operator==(const Inputs &) const = default;
};

} // namespace viewfit
