#pragma once

#include "asset/geometry/Mesh.h"

namespace viewfit {

/// Says for each vertex whether it lies on an edge at which the surface folds back on itself, as round a leaf
/// that is modelled with two sides. A simplifier measures its error across a surface, so it finds none in
/// wearing such a leaf away from its rim.
std::vector<bool> foldVertices(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices);

} // namespace viewfit
