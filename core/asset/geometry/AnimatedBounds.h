#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// Returns the exact bounds of an asset's posed vertices after `placement`, at moments spread over a clip:
/// the more vertices, the fewer moments. With no clip, it measures the rest state.
std::vector<Bounds> posedBounds(const ModelAsset &asset, const Clip *clip, const Affine &placement);

/// Returns whether the asset at rest has only single-sided triangles that face away from `toViewer`.
bool showsOnlyBacks(const ModelAsset &asset, QVector3D toViewer);

/// Returns a box that what these bones carry never leaves over a clip, except within a sixtieth of a second.
Bounds reachOver(const ModelAsset &asset, std::span<const Bone> skeleton, const Clip *clip,
                 const Affine &placement);

} // namespace viewfit
