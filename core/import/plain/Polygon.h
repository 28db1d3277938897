#pragma once

#include "asset/geometry/Mesh.h"

namespace viewfit::foreign {

/// Appends the triangles of a polygon, which may be concave, whose three or more `corners` index `vertices`.
void triangulate(std::span<const Vertex> vertices, std::vector<std::uint32_t> corners,
                 std::vector<std::uint32_t> &triangles);

} // namespace viewfit::foreign
