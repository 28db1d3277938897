#pragma once

#include "planner/simulation/Load.h"

#include <cmath>
#include <random>

namespace viewfit::test {

/// A minute of load from a wider family than the presets: any common display, one to four phases, and now and
/// then a hidden cap, heavy geometry, a busy main thread, a rest, hitches or a lying timer.
inline Load randomLoad(std::uint32_t seed)
{
    std::mt19937 bits(seed);
    const auto between = [&](double low, double high) {
        return low + (high - low) * static_cast<double>(bits()) * 0x1p-32;
    };
    const auto chance = [&](double share) { return between(0, 1) < share; };

    Load load{.name = "random " + std::to_string(seed), .phases = {}};
    load.refreshHz = std::array{60, 60, 60, 60, 75, 90, 120, 144}[bits() % 8];
    load.noise = between(0.02, 0.15);
    load.timer = chance(0.15) ? GpuTimer::Interval : GpuTimer::Honest;
    const double fixedMs = between(0.5, 6);
    for (double at = 0; at < 55; at += between(12, 60)) {
        if (at > 0 && chance(0.2)) {
            load.phases.push_back({.at = Seconds(at), .idle = true});
            at += between(1, 4);
        }
        load.phases.push_back({
            .at = Seconds(at),
            .fixedMs = chance(0.1) ? between(8, 30) : fixedMs,
            .msPerMegapixel = std::exp(between(0, std::log(14))),
            .workMs = chance(0.1) ? between(14, 35) : between(2, 9),
            .capHz = chance(0.12) ? (chance(0.5) ? 30.0 : 40.0) : 0,
        });
    }
    for (double at = chance(0.25) ? between(0, 20) : 60; at < 60; at += between(0.5, 12))
        load.hitches.push_back({Seconds(at), std::exp(between(std::log(30), std::log(1500)))});
    return load;
}

} // namespace viewfit::test
