#pragma once

#include <optional>

namespace viewfit {

/// Pins stand in for the planned values, to find which lever causes what is seen. A pin moves its own
/// lever and no other.
struct Pins
{
    static constexpr double FullMesh = 0;

    /// Only the GPU's limit and the largest area lower it. It rests the governor.
    std::optional<double> density;
    std::optional<int> samples;
    std::optional<int> shadowSquare;
    std::optional<double> floorScale;
    std::optional<double> meshCell; ///< FullMesh keeps every triangle.
    std::optional<int> detailTier;  ///< The tiers are 0, 1 and 2.
    std::optional<int> textureSide; ///< Every texture keeps its mip levels up to this side, seen or not.

    bool operator==(const Pins &) const = default;
};

} // namespace viewfit
