#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// What a frame has of a world's sectors.
struct SectorView
{
    Sectors drawn; ///< In the order of their ids.
    Sectors held;  ///< All that are built, for the GPU to keep and to upload ahead. The nearest is first.
    std::vector<int> missing; ///< Within the draw distance, but not yet built and uploaded.
    int queued = 0;
    int unbuilt = 0; ///< Outside the window.

    /// An instance reaches no further than this over the edge of its sector.
    static constexpr float Overhang = 3;

    /// Builds at once what a frame shows, but for those that were `missing` from it.
    static SectorView of(const Scene &scene, QVector3D focus, float drawDistance, std::vector<int> missing);
};

} // namespace viewfit
