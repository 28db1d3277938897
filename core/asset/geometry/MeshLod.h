#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// Where two submeshes meet, neither ever moves. A mesh that may meet other meshes must lock its open edges
/// too.
enum class OpenEdges : std::uint8_t { Free, Locked };

/// Returns a mesh that has dropped only detail smaller than `cell`, in world units; `scale` is world units
/// per unit of the file. The vertices that it keeps have their own joints but may have shifted. It may stay
/// finer than asked where seams or colours forbid more. Points and lines all stay. `clip` is the one that it
/// will play. Call it on a worker thread.
Mesh buildMeshLod(const ModelAsset &asset, const Mesh &full, float scale, double cell,
                  const Clip *clip = nullptr, OpenEdges openEdges = OpenEdges::Free);

} // namespace viewfit
