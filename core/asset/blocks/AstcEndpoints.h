#pragma once

#include "asset/blocks/Texel.h"

namespace viewfit::astc {

/// Illegal blocks and HDR texels decode to this magenta.
inline constexpr Texel ErrorColor{255, 0, 255, 255};

/// Stands for the channel with weights of its own, in a block that has only one plane of weights.
inline constexpr int NoChannel = -1;

/// A partition's texels lie on the line between these colours.
struct Endpoints
{
    /// Blends at 16 bits and keeps the top 8. Weights are out of 64, and `ownChannel` takes `ownWeight`.
    Texel at(int weight, int ownChannel, int ownWeight) const
    {
        const auto blend = [&](int channel) {
            const int share = channel == ownChannel ? ownWeight : weight;
            return static_cast<std::uint8_t>(
                ((from[channel] * (64 - share) + to[channel] * share) * 0x101 + 32) >> 14);
        };
        return {blend(0), blend(1), blend(2), blend(3)};
    }

    Texel from{};
    Texel to{};
};

/// Says how many values one of the 16 colour endpoint modes takes.
constexpr int valueCountOf(int endpointMode)
{
    return 2 * (endpointMode / 4 + 1);
}

/// Takes valueCountOf() values from 0 to 255. An HDR mode gives the error colour at both ends.
Endpoints endpointsOf(int endpointMode, std::span<const std::uint8_t> values);

} // namespace viewfit::astc
