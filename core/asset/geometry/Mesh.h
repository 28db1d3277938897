#pragma once

#include "asset/geometry/Geometry.h"

#include <QVector2D>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace viewfit {

/// Packs linear RGBA into four bytes. RGB is stored as square roots, which keeps the darks smooth.
struct PackedColor
{
    std::array<std::uint8_t, 4> bytes{255, 255, 255, 255};

    static PackedColor from(QVector4D linear);
    QVector4D linear() const;
};

/// Packs a direction and its handedness, ±1, into four bytes. The default, all zero, means no tangent.
struct PackedTangent
{
    std::array<std::uint8_t, 4> bytes{128, 128, 128, 128};

    static PackedTangent from(QVector3D direction, float handedness);
    QVector4D vector() const;
    bool exists() const { return bytes[3] != 128; }
};

struct Vertex
{
    QVector3D position;
    QVector3D normal;
    std::array<QVector2D, 2> uvs;
    PackedColor color;
    PackedTangent tangent;
    std::array<std::uint16_t, 4> joints{};
    std::array<float, 4> weights{1, 0, 0, 0}; ///< They sum to 1, and the heaviest comes first.
    std::uint32_t firstDelta = 0;             ///< Its morph deltas start here in the asset; 0 means none.

    /// Keeps the four heaviest influences. Start from weights of zero, and end with normalizeWeights().
    void addInfluence(std::uint16_t joint, float weight);
    void normalizeWeights();
};

/// Triangles wind counter-clockwise.
enum class Topology : std::uint8_t { Triangles, Lines, Points };

constexpr std::uint32_t cornersOf(Topology topology)
{
    return 3 - static_cast<std::uint32_t>(topology);
}

/// Holds what a weight of 1 adds to each vertex. Either list may be empty.
struct MorphTarget
{
    std::vector<QVector3D> positions;
    std::vector<QVector3D> normals;
};

/// Holds geometry as a file has it. It draws something, and uses every vertex.
struct Primitive
{
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::size_t material = 0;
    Topology topology = Topology::Triangles;
    bool hasNormals = true; ///< Without them, triangles are shaded flat, and points and lines unlit.
    std::vector<MorphTarget> targets;
    bool sealed = false;   ///< It is closed and faces outwards, so its back faces need no drawing.
    bool hasJoints = true; ///< Without them it hangs from its node, even one that has a skin.
    std::map<std::size_t, std::size_t> variants; ///< It maps a variant of the model to its material.
    bool isSplitOff = false;                     ///< The file has it as part of another primitive.
};

/// Gives each vertex a number, which it shares with the vertices that no pose can part it from.
std::vector<std::uint32_t> sharedCorners(std::span<const Vertex> vertices);

/// Merges equal vertices and drops unused ones, leaving the rest in the order of their first use. It takes
/// one or more triangles.
Primitive welded(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices);

/// A submesh takes one draw, whatever the size of the crowd.
struct Submesh
{
    std::size_t material = 0;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    Topology topology = Topology::Triangles;
    bool hasNormals = true;
    bool sealed = false;
    /// A clip may turn it inside out, so its winding leaves its bones out of account.
    bool mayMirror = false;
    bool colorsBaked = false; ///< The vertices carry the base colour map, which is then not sampled.
    QVector3D center;         ///< It is measured at rest, and orders the draws of blended submeshes.
    float volumeScale =
        1; ///< The vertices have been scaled by this, and so must the material's thickness be.
};

/// Holds one LOD of an asset's geometry. A vertex's joints index the asset's bones.
struct Mesh
{
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Submesh> submeshes; ///< The blended ones come last.
    std::optional<double> cell;     ///< The full mesh has no cell.

    std::int64_t count(Topology topology) const;
    std::int64_t bytes() const
    {
        return static_cast<std::int64_t>(std::span(vertices).size_bytes() + std::span(indices).size_bytes());
    }
    std::int64_t triangles() const { return count(Topology::Triangles); }
    std::span<const std::uint32_t> indicesOf(const Submesh &submesh) const
    {
        return std::span(indices).subspan(submesh.firstIndex, submesh.indexCount);
    }

    /// Adds a copy of `submesh` that draws this geometry.
    void append(Submesh submesh, std::span<const Vertex> partVertices,
                std::span<const std::uint32_t> partIndices);
};

} // namespace viewfit
