#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// A folded mesh is split at either.
constexpr std::size_t MostBatchedVertices = 60'000;
constexpr std::size_t MostBatchedTriangles = 120'000;

/// The pieces that a clip, a skin or a morph moves. It may have no parts.
Mesh animatedPartsOf(const ModelAsset &asset, QStringList hidden);

/// Adds the static node meshes of the scene's asset, put there by `placement`. A mesh that repeats becomes
/// instances of one renderable, and the rest are batched by material, neighbours together.
void batchStatics(Scene &scene, const Affine &placement);

} // namespace viewfit
