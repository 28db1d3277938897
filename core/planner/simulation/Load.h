#pragma once

#include "planner/simulation/Workload.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace viewfit {

enum class Vsync : std::uint8_t {
    Strict, ///< Each frame takes a whole number of periods.
    Queued, ///< Frames take whole periods too, but up to a period of slack carries over to the next.
};

enum class GpuTimer : std::uint8_t {
    Honest,
    None,
    Interval, ///< It reports the frame interval instead.
};

// The names follow the order of their enums.
constexpr std::array<std::string_view, 2> VsyncNames{"strict", "queued"};
constexpr std::array<std::string_view, 3> GpuTimerNames{"honest", "none", "interval"};

/// Models a device under load, so that frame timings can be simulated.
struct Load
{
    struct Phase
    {
        Seconds at{};
        double fixedMs = 0;
        double msPerMegapixel = 0;
        double workMs = 0;
        double capHz = 0; ///< The system holds frames to this rate without saying so; 0 is none.
        bool idle = false;
        double msPerMegasample = 0;       ///< It prices the samples of a pixel beyond its first.
        double msPerMillionTriangles = 0; ///< It prices those of all passes.
        double msPerShadowMegatexel = 0;  ///< It is paid in the frames that redraw the shadow.
        double workMsPerDraw = 0;
        /// MSAA does most of its work at edges. This prices the main pass's triangles again for each sample
        /// beyond the first.
        double msPerMillionTriangleSamples = 0;

        Milliseconds gpuTime(const Workload &frame) const;
        Milliseconds workTime(const Workload &frame) const;
        bool pricesScene() const
        {
            return msPerMillionTriangles > 0 || msPerShadowMegatexel > 0 || workMsPerDraw > 0
                   || msPerMillionTriangleSamples > 0;
        }
        bool operator==(const Phase &) const = default;
    };

    /// Adds main-thread work to the first frame that starts at or after `at`.
    struct Hitch
    {
        Seconds at{};
        double ms = 0;

        bool operator==(const Hitch &) const = default;
    };

    std::string name;
    std::string description;
    double refreshHz = 60;
    double noise = 0; ///< This is the standard deviation of the GPU time's logarithm.
    Vsync vsync = Vsync::Strict;
    GpuTimer timer = GpuTimer::Honest;
    std::vector<Phase> phases{Phase{}}; ///< They are in order of time, from 0. The last lasts for ever.
    std::vector<Hitch> hitches;         ///< They are in order of time too.
    double timerScale = 1;              ///< The timer reports this many times the truth.

    /// Tells whether what a frame costs depends on the scene's counts.
    bool pricesScene() const { return std::ranges::any_of(phases, &Phase::pricesScene); }
    /// Returns the rate that the display, and any cap in its slowest phase, lets through.
    double mostFps() const
    {
        double most = refreshHz;
        for (const Phase &phase : phases)
            most = phase.capHz > 0 ? std::min(most, phase.capHz) : most;
        return most;
    }

    bool operator==(const Load &) const = default;
};

} // namespace viewfit
