#pragma once

#include "asset/geometry/Mesh.h"
#include "import/gltf/Field.h"

namespace viewfit::gltf {

/// Says how a primitive's indices make shapes. The values are glTF's.
enum class Mode : std::uint8_t { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

Mode readMode(const Field &primitive);
Topology topologyOf(Mode mode);
/// Returns how many points, lines or triangles this many indices make.
std::size_t shapeCount(Mode mode, std::size_t indices);
/// Lists each shape's corners in full.
std::vector<std::uint32_t> unrolled(Mode mode, std::vector<std::uint32_t> indices);

} // namespace viewfit::gltf
