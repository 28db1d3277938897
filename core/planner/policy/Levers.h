#pragma once

#include "planner/policy/InlineText.h"

#include <cstdint>

namespace viewfit {

constexpr std::size_t MaxGameLevers = 4;

/// Describes something of a game's own that the governor may give up under load, such as its particles.
struct GameLever
{
    static constexpr int MaxSteps = 16;

    InlineText<31> name;
    int steps = 0;      ///< It can go down this many steps. With none, the lever is not there.
    double loss = 0.02; ///< Each step takes this share of the picture's worth, from 0 to 0.5.

    bool operator==(const GameLever &) const = default;
};

using GameLevers = std::array<GameLever, MaxGameLevers>;

/// Counts the steps by which the governor has lowered each lever besides the density.
struct LeverSteps
{
    enum Lever : std::uint8_t { Mesh, ShadowSize, ShadowRate, Samples, FirstOfGame };
    static constexpr std::size_t Count = FirstOfGame + MaxGameLevers;

    std::array<std::uint8_t, Count> of{};

    /// Returns the steps of the game's lever with this index.
    int ofGame(std::size_t index) const { return of[FirstOfGame + index]; }

    int total() const
    {
        int sum = 0;
        for (const int steps : of)
            sum += steps;
        return sum;
    }

    LeverSteps within(const LeverSteps &most) const
    {
        LeverSteps kept;
        for (std::size_t lever = 0; lever < Count; ++lever)
            kept.of[lever] = std::min(of[lever], most.of[lever]);
        return kept;
    }

    bool operator==(const LeverSteps &) const = default;
};

} // namespace viewfit
