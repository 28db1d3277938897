#pragma once

#include <chrono>
#include <cstdint>

namespace viewfit {

/// Measures a duration, or an instant on the caller's own clock. The core never reads a clock.
using Milliseconds = std::chrono::duration<double, std::milli>;

/// Measures time within a scene's animation.
using Seconds = std::chrono::duration<double>;

struct PixelSize
{
    int width = 0;
    int height = 0;

    std::int64_t pixels() const { return std::int64_t{width} * height; }
    bool operator==(const PixelSize &) const = default;
};

} // namespace viewfit
