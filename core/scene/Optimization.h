#pragma once

#include <bitset>
#include <cstdint>

namespace viewfit {

/// A way of saving work that can be switched off, to see what it saves. In the order of OptimizationNames.
enum class Optimization : std::uint8_t {
    Lods,           ///< A mesh level for each copy. Without it, each has every triangle.
    DrawDistance,   ///< With its fog.
    Instancing,     ///< Without it, each copy is a draw.
    Sharing,        ///< Without it, each copy is a draw from buffers of its own.
    StaticBatching, ///< Static parts are joined by material.
    FaceStripping,  ///< A voxel has no face where it meets another.
    Window,         ///< Only the sectors round the camera are built.
};

/// Those that are switched off.
struct DisabledOptimizations
{
    std::bitset<7> bits;

    bool has(Optimization optimization) const { return bits[static_cast<std::size_t>(optimization)]; }
    DisabledOptimizations with(Optimization optimization, bool omitted = true) const
    {
        return {std::bitset(bits).set(static_cast<std::size_t>(optimization), omitted)};
    }

    bool operator==(const DisabledOptimizations &) const = default;
};

} // namespace viewfit
