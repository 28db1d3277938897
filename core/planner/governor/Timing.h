#pragma once

#include "planner/policy/Units.h"

#include <optional>

namespace viewfit {

/// What one scene frame cost, known once it has been presented.
struct FrameTiming
{
    std::int64_t frame = 0;
    /// Since the scene frame before. Absent where idle or hidden time lies between the two.
    std::optional<Milliseconds> interval;
    /// CPU time on the GUI and render threads, without waits or a software renderer's own drawing.
    Milliseconds work{};
    /// The frame also allocated or uploaded something, so it says nothing about steady load.
    bool disturbed = false;
    /// The part of the interval that the pacer left free on purpose.
    Milliseconds cooldown{};
};

/// A GPU timer's reading. It arrives some frames after the FrameTiming of the frame that it names.
struct GpuTiming
{
    std::int64_t frame = 0;
    Milliseconds time{};
};

} // namespace viewfit
