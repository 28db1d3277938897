#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// A static batch is split at either limit.
constexpr std::size_t MostBatchedVertices = 60'000;
constexpr std::size_t MostBatchedTriangles = 120'000;

/// Returns the node meshes that a clip, a skin or a morph moves. The result may have no submeshes.
Mesh animatedPartsOf(const ModelAsset &asset, QStringList hidden);

/// Adds the static node meshes of the scene's asset, put there by `placement`. A mesh that repeats becomes
/// instances of one renderable, and the rest are batched by material, neighbours together.
void batchStatics(Scene &scene, const Affine &placement);

} // namespace viewfit
