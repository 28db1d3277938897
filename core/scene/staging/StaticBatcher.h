#pragma once

#include "scene/World.h"

namespace viewfit {

/// A folded mesh is split at either.
constexpr std::size_t MostBatchedVertices = 60'000;
constexpr std::size_t MostBatchedTriangles = 120'000;

/// The pieces that a clip, a skin or a morph moves. It may have no parts.
Mesh animatedPartsOf(const ModelAsset &asset, QStringList hidden);

/// The figure's static pieces as a world, put there by `placement`. Meshes that repeat become copies of one
/// prop, and the rest are folded by material, neighbours together. Meant for a worker.
World batchStatics(const ModelAsset &asset, const Affine &placement, const QStringList &hidden, bool folds);

} // namespace viewfit
