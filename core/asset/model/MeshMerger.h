#pragma once

#include "asset/model/Figure.h"

namespace viewfit {

/// A primitive as one node draws it.
struct MeshUse
{
    std::size_t node = 0;
    std::size_t piece = 0;
    const Primitive *primitive = nullptr;
};

/// Joins them into the figure's one mesh, and fills in its bones, morphs, bounds and the pieces' ranges.
/// Throws LimitError.
void mergeMeshes(Figure &figure, std::vector<MeshUse> uses, const Progress &progress);

} // namespace viewfit
