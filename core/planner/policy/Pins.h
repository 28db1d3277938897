#pragma once

#include <optional>

namespace viewfit {

/// Values that stand in for the planned ones, to find which lever causes what is seen. A pin moves its own
/// lever and no other.
struct Pins
{
    static constexpr double FullMesh = 0;

    /// Only the GPU's limit and the largest area lower it. It rests the governor.
    std::optional<double> density;
    std::optional<int> samples;
    std::optional<int> shadowSquare;
    std::optional<double> floorScale;
    std::optional<double> meshCell; ///< Or FullMesh.
    std::optional<int> detailTier;  ///< 0, 1 or 2.

    bool operator==(const Pins &) const = default;
};

} // namespace viewfit
