#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// A primitive as one node draws it.
struct MeshUse
{
    std::size_t node = 0;
    std::size_t nodeMesh = 0;
    const Primitive *primitive = nullptr;
};

/// Joins them into the figure's one mesh, and fills in its bones, morphs, bounds and the pieces' ranges.
/// Throws LimitError.
void mergeMeshes(ModelAsset &asset, std::vector<MeshUse> uses, const Progress &progress);

} // namespace viewfit
