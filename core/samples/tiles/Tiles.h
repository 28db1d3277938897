#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// An island of 512 × 512 voxel tiles, with villages, woods, smoke and rain.
ModelAsset makeTiles();

} // namespace viewfit
