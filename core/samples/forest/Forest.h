#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// Fills a begun scene with 20,000 tinted spruces, birches and ferns along a trail.
void growForest(Scene &scene);

/// The asset of the scene must have these.
std::vector<Material> forestMaterials();

} // namespace viewfit
