#pragma once

#include "asset/model/Figure.h"

namespace viewfit {

/// An island of 512 × 512 voxel tiles, with villages, woods, smoke and rain.
Figure makeTiles();

} // namespace viewfit
