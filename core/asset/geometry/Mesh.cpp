#include "asset/geometry/Mesh.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace viewfit {

PackedColor PackedColor::from(QVector4D linear)
{
    PackedColor packed;
    for (int i = 0; i < 4; ++i) {
        const float value = std::clamp(linear[i], 0.0F, 1.0F);
        packed.bytes[static_cast<std::size_t>(i)] =
            static_cast<std::uint8_t>(std::lround(255 * (i < 3 ? std::sqrt(value) : value)));
    }
    return packed;
}

QVector4D PackedColor::linear() const
{
    const QVector4D stored = QVector4D(bytes[0], bytes[1], bytes[2], bytes[3]) / 255;
    return stored * QVector4D(stored.toVector3D(), 1);
}

PackedTangent PackedTangent::from(QVector3D direction, float handedness)
{
    const QVector4D tangent(unitVector(direction), handedness < 0 ? -1 : 1);
    PackedTangent packed;
    for (int i = 0; i < 4; ++i)
        packed.bytes[static_cast<std::size_t>(i)] =
            static_cast<std::uint8_t>(128 + std::lround(127 * tangent[i]));
    return packed;
}

QVector4D PackedTangent::vector() const
{
    return (QVector4D(bytes[0], bytes[1], bytes[2], bytes[3]) - QVector4D(128, 128, 128, 128)) / 127;
}

void Vertex::addInfluence(std::uint16_t joint, float weight)
{
    const auto place =
        std::ranges::find_if(weights, [weight](float held) { return held < weight; }) - weights.begin();
    if (place == std::ssize(weights))
        return;
    std::shift_right(weights.begin() + place, weights.end(), 1);
    std::shift_right(joints.begin() + place, joints.end(), 1);
    weights[static_cast<std::size_t>(place)] = weight;
    joints[static_cast<std::size_t>(place)] = joint;
}

void Vertex::normalizeWeights()
{
    const float sum = std::accumulate(weights.begin(), weights.end(), 0.0F);
    if (!std::isnormal(sum)) {
        weights = {1, 0, 0, 0};
        return;
    }
    for (float &weight : weights)
        weight /= sum;
}

std::vector<std::uint32_t> sharedCorners(std::span<const Vertex> vertices)
{
    if (vertices.empty())
        return {};
    const Vertex &first = vertices.front();
    const auto stream = [](const auto &field) {
        return meshopt_Stream{&field, sizeof(field), sizeof(Vertex)};
    };
    const std::array streams{stream(first.position), stream(first.joints), stream(first.weights)};
    std::vector<std::uint32_t> corners(vertices.size());
    meshopt_generateVertexRemapMulti(corners.data(), nullptr, corners.size(), corners.size(), streams.data(),
                                     streams.size());
    return corners;
}

Primitive welded(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices)
{
    const auto [lowest, highest] = std::ranges::minmax(indices);
    const auto used = vertices.subspan(lowest, highest - lowest + 1);
    Primitive result{.indices = {indices.begin(), indices.end()}};
    for (std::uint32_t &index : result.indices)
        index -= lowest;

    std::vector<std::uint32_t> remap(used.size());
    result.vertices.resize(meshopt_generateVertexRemap(remap.data(), result.indices.data(), indices.size(),
                                                       used.data(), used.size(), sizeof(Vertex)));
    meshopt_remapVertexBuffer(result.vertices.data(), used.data(), used.size(), sizeof(Vertex), remap.data());
    meshopt_remapIndexBuffer(result.indices.data(), result.indices.data(), indices.size(), remap.data());
    return result;
}

std::int64_t Mesh::count(Topology topology) const
{
    std::int64_t corners = 0;
    for (const Submesh &submesh : submeshes)
        corners += submesh.topology == topology ? submesh.indexCount : 0;
    return corners / cornersOf(topology);
}

void Mesh::append(Submesh submesh, std::span<const Vertex> partVertices,
                  std::span<const std::uint32_t> partIndices)
{
    submesh.firstIndex = static_cast<std::uint32_t>(indices.size());
    submesh.indexCount = static_cast<std::uint32_t>(partIndices.size());
    submeshes.push_back(submesh);
    for (const std::uint32_t index : partIndices)
        indices.push_back(index + static_cast<std::uint32_t>(vertices.size()));
    vertices.insert(vertices.end(), partVertices.begin(), partVertices.end());
}

} // namespace viewfit
