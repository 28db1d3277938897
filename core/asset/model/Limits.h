#pragma once

#include "asset/model/ModelError.h"

#include <cstdint>

namespace viewfit {

/// A model past any of these is refused before its memory is taken.
struct Limits
{
    std::int64_t fileBytes = std::int64_t{1} << 31;
    std::int64_t triangles = 20'000'000; ///< Instances are included. A point or a line counts as one.
    int textureSide = 16384;
    std::int64_t texels = std::int64_t{1} << 30; ///< All textures count towards this together.
    int depth = 4096;                            ///< Nodes may nest this deep.

    /// Bounds all accessors together. They may overlap or have no bytes, so the file's size is no bound.
    std::int64_t values() const { return 40 * triangles; }

    void checkTriangles(std::int64_t count) const
    {
        if (count > triangles)
            throw LimitError(
                QStringLiteral("more than the limit of %L1 triangles, copies included").arg(triangles));
    }

    void checkDepth(int reached) const
    {
        if (reached > depth)
            throw LimitError(QStringLiteral("its nodes nest deeper than the limit of %L1").arg(depth));
    }
};

} // namespace viewfit
