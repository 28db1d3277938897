#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// Returns where to stand in a level, once `upright` has put it into metres: on its lowest wide floor, as
/// near to its middle as that comes. With nothing to stand on, the point is under the middle.
QVector3D spawnPointOf(const ModelAsset &asset, const Affine &upright);

} // namespace viewfit
