#pragma once

#include "scene/lighting/Environment.h"
#include "scene/view/Camera.h"

namespace viewfit {

/// Holds one light as lights.glsl reads it, and explains it.
struct PackedLight
{
    QVector4D place;
    QVector4D color;
    QVector4D cone;
};

/// Holds the lights that may reach what a frame shows, and a grid over the world that says which reach each
/// of its cells. So a pixel pays only for the lights that are near it.
struct LightGrid
{
    static constexpr int MostCells = 8192;
    static constexpr int BitsPerWord =
        24; ///< A float holds so many exactly, and every graphics API has those.

    std::vector<PackedLight> lights;
    std::vector<const PlacedLight *> sources; ///< They follow the order of `lights`.
    QVector3D corner;
    QVector3D cellsPerUnit;
    std::array<int, 3> cells{1, 1, 1};
    std::vector<float> words; ///< Each cell has a bit for each light. The cells run along x, then y, then z.

    /// `receivers` bounds all that can be lit. Of too many lights, it keeps those that look brightest.
    static LightGrid of(std::span<const PlacedLight> lights, const Camera &camera, const Bounds &receivers,
                        double seconds);

    int wordsPerCell() const { return (static_cast<int>(lights.size()) + BitsPerWord - 1) / BitsPerWord; }
    /// Returns the share of the cells in which a surface pays for this light.
    double shareOf(int index) const;
};

} // namespace viewfit
