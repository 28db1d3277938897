#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// The exact bounds of a figure's posed vertices after `placement`, at moments spread over a clip: the more
/// vertices, the fewer moments. With no clip, those of the rest state.
std::vector<Bounds> posedBounds(const ModelAsset &asset, const Clip *clip, const Affine &placement);

/// Whether all that the figure has at rest is single-sided triangles which face away from `toViewer`.
bool showsOnlyBacks(const ModelAsset &asset, QVector3D toViewer);

/// A box that the figure never leaves over a clip, but for what happens within a sixtieth of a second.
Bounds reachOver(const ModelAsset &asset, const Clip *clip, const Affine &placement);

} // namespace viewfit
