#pragma once

#include "scene/Scene.h"

#include <map>
#include <set>

namespace viewfit {

/// Holds all that a LOD which is built on demand depends on, besides its cell.
struct LodSource
{
    std::shared_ptr<const Mesh> full;
    float scale = 1;
    const Clip *clip = nullptr;

    static LodSource of(const Renderable &renderable)
    {
        return {renderable.lods.front(), renderable.lodScale.value_or(1), renderable.clip};
    }
    auto operator<=>(const LodSource &) const = default;
};

/// Returns those of the scene's renderables that take their LODs on demand.
std::set<LodSource> lodSourcesOf(const Scene &scene);

/// Holds a LOD at one cell for each of a scene's sources. They arrive together, so the cell alone says what a
/// frame had.
struct LodSet
{
    double cell = 0; ///< The cell is in world units.
    std::map<LodSource, std::shared_ptr<const Mesh>> meshes;

    /// Call it on a worker.
    static LodSet build(const Scene &scene, double cell);
};

/// The finest comes first.
using LodSets = std::vector<std::shared_ptr<const LodSet>>;

} // namespace viewfit
