#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// 20,000 tinted spruces, birches and ferns along a trail.
ModelAsset makeForest();

} // namespace viewfit
