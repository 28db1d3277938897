#include "import/gltf/Modes.h"

using namespace Qt::StringLiterals;

namespace viewfit::gltf {

Mode readMode(const Field &primitive)
{
    const std::size_t mode = primitive["mode"].count(static_cast<std::size_t>(Mode::Triangles));
    if (mode > static_cast<std::size_t>(Mode::TriangleFan))
        primitive["mode"].refuse(u"%1 is not a primitive mode"_s.arg(mode));
    return static_cast<Mode>(mode);
}

Topology topologyOf(Mode mode)
{
    return mode == Mode::Points     ? Topology::Points
           : mode < Mode::Triangles ? Topology::Lines
                                    : Topology::Triangles;
}

std::size_t shapeCount(Mode mode, std::size_t indices)
{
    const std::size_t corners = cornersOf(topologyOf(mode));
    if (indices < corners)
        return 0;
    if (mode == Mode::Lines || mode == Mode::Triangles)
        return indices / corners;
    return mode == Mode::LineLoop ? indices : indices + 1 - corners;
}

std::vector<std::uint32_t> unrolled(Mode mode, std::vector<std::uint32_t> indices)
{
    const std::size_t shapes = shapeCount(mode, indices.size());
    if (mode == Mode::Points || mode == Mode::Lines || mode == Mode::Triangles) {
        indices.resize(shapes * cornersOf(topologyOf(mode)));
        return indices;
    }
    std::vector<std::uint32_t> corners;
    for (std::size_t i = 0; i < shapes; ++i) {
        if (mode == Mode::TriangleStrip)
            corners.insert(corners.end(), {indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]});
        else if (mode == Mode::TriangleFan)
            corners.insert(corners.end(), {indices[0], indices[i + 1], indices[i + 2]});
        else
            corners.insert(corners.end(), {indices[i], indices[(i + 1) % indices.size()]});
    }
    return corners;
}

} // namespace viewfit::gltf
