#pragma once

#include "planner/policy/Units.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace viewfit {

enum class Vsync : std::uint8_t {
    Strict, ///< Each frame takes a whole number of periods.
    Queued, ///< So it does, but up to a period of slack carries over to the next.
};

enum class GpuTimer : std::uint8_t {
    Honest,
    None,
    Interval, ///< It reports the frame interval instead.
};

// In the order of the enums.
constexpr std::array<std::string_view, 2> VsyncNames{"strict", "queued"};
constexpr std::array<std::string_view, 3> GpuTimerNames{"honest", "none", "interval"};

/// A model of a device under load, from which frame timings are simulated.
struct Load
{
    struct Phase
    {
        Seconds at{};
        double fixedMs = 0;
        double msPerMegapixel = 0;
        double workMs = 0;
        double capHz = 0; ///< A rate that the system holds frames to without saying so; 0 is none.
        bool idle = false;

        bool operator==(const Phase &) const = default;
    };

    /// Extra main-thread work, in the first frame that starts at or after `at`.
    struct Hitch
    {
        Seconds at{};
        double ms = 0;

        bool operator==(const Hitch &) const = default;
    };

    std::string name;
    std::string description;
    double refreshHz = 60;
    double noise = 0; ///< The standard deviation of the GPU time's logarithm.
    Vsync vsync = Vsync::Strict;
    GpuTimer timer = GpuTimer::Honest;
    std::vector<Phase> phases{Phase{}}; ///< In order of time, the first at 0. The last lasts for ever.
    std::vector<Hitch> hitches;         ///< In order of time.

    bool operator==(const Load &) const = default;
};

} // namespace viewfit
