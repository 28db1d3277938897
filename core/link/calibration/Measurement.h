#pragma once

#include "planner/policy/Units.h"
#include "planner/simulation/Workload.h"

#include <optional>
#include <string>

namespace viewfit {

/// Holds what a stretch of frames under one plan took on a device. Each time is the mean for a whole frame,
/// with all its repeats.
struct Measurement
{
    std::string plan; ///< It names the lever that was moved, such as "full meshes".
    Workload workload;
    int repeats = 1;
    Milliseconds interval{};
    Milliseconds work{};
    std::optional<Milliseconds> gpu;
    Milliseconds shortest{}; ///< The display, or the game's own cap, lets no frame take less than this.
    bool isSteady = false;   ///< Every frame took as many refreshes as the others.

    /// Tells whether the device itself, and not the display, set the pace.
    bool isSaturated() const { return interval > 1.5 * shortest; }
};

} // namespace viewfit
