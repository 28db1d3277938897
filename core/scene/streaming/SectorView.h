#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// Says what a frame has of a world's sectors.
struct SectorView
{
    Sectors drawn; ///< They come in the order of their ids.
    Sectors held;  ///< The GPU keeps all built sectors, and uploads them ahead. The nearest is first.
    std::vector<int> missing; ///< These are within the draw distance, but not yet built and uploaded.
    int queued = 0;
    int unbuilt = 0; ///< Counts the sectors outside the window.

    /// An instance reaches no further than this over the edge of its sector.
    static constexpr float Overhang = 3;

    /// Builds at once what a frame shows, but for those that were `missing` from it.
    static SectorView of(const Scene &scene, QVector3D focus, float drawDistance, std::vector<int> missing);
};

} // namespace viewfit
