#pragma once

#include "asset/model/ModelAsset.h"
#include "qa/baseline/ModelFacts.h"
#include "scene/Scene.h"

namespace viewfit {

/// Baselines store the result, so a change to how any fact is measured fails every one of them.
ModelFacts measureModel(const ModelAsset &asset);

/// Returns the level's facts, with those of each file of the cast. A built-in scene has none.
std::optional<ModelFacts> measureScene(const Scene &scene);

} // namespace viewfit
