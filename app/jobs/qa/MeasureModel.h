#pragma once

#include "asset/model/ModelAsset.h"
#include "qa/baseline/ModelFacts.h"

namespace viewfit {

/// Baselines store the result, so a change to how any fact is measured fails every one of them.
ModelFacts measureModel(const ModelAsset &asset);

} // namespace viewfit
