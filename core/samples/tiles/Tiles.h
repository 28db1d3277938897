#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// Fills a begun scene with an island of 512 × 512 voxel tiles, with villages, woods, smoke and rain.
void raiseIsland(Scene &scene);

/// The asset of the scene must have these.
std::vector<Material> tileMaterials();

} // namespace viewfit
