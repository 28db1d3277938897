#pragma once

#include "asset/model/ModelAsset.h"
#include "asset/texture/SurfaceColors.h"

namespace viewfit {

/// Where two submeshes meet, neither ever moves. A mesh that may meet other meshes must lock its open edges
/// too, and with them the edges of its box.
enum class OpenEdges : std::uint8_t { Free, Locked };

/// Returns a mesh that has dropped only detail smaller than `cell`, in world units; `scale` is world units
/// per unit of the file. The vertices that it keeps have their own joints but may have shifted. It may stay
/// finer than asked where seams, folds or colours forbid more. Points and lines all stay. `clip` is the one
/// that it will play. Call it on a worker thread.
Mesh buildMeshLod(const ModelAsset &asset, const Mesh &full, float scale, double cell,
                  const Clip *clip = nullptr);

/// The full mesh comes first, and each LOD is coarser than the one before.
using MeshLods = std::vector<std::shared_ptr<const Mesh>>;

/// Returns the mesh with each LOD of it that is markedly lighter than the last, for any of the asset's clips.
/// Needing no texture counts as lighter. Its joints index `bones`, and `bounds` hold it before `scale`. Call
/// it on a worker thread.
MeshLods buildLodChain(const ModelAsset &asset, Mesh full, std::span<const Bone> bones, const Bounds &bounds,
                       float scale, Palettes &palettes, OpenEdges openEdges);

} // namespace viewfit
