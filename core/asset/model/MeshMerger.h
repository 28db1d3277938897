#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// Pairs a primitive with one node that draws it.
struct MeshUse
{
    std::size_t node = 0;
    std::size_t nodeMesh = 0;
    const Primitive *primitive = nullptr;
    std::size_t material = 0; ///< It is the primitive's own, or that of the variant.
};

/// Joins the uses into the asset's one mesh, and fills in its bones, morphs, bounds and the node meshes'
/// ranges. Throws LimitError.
void mergeMeshes(ModelAsset &asset, std::vector<MeshUse> uses, const Progress &progress);

} // namespace viewfit
