#include "import/assimp/Meshes.h"

#include "asset/model/Material.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace viewfit::foreign {
namespace {

/// These formats hold the colours of photographs and paint programs: sRGB.
PackedColor colorOf(const aiColor4D &color)
{
    const auto byte = [](float value) {
        return value > 0 ? static_cast<int>(std::lround(255 * std::min(value, 1.0F))) : 0;
    };
    return PackedColor::from(linearColor(qRgb(byte(color.r), byte(color.g), byte(color.b))));
}

std::vector<Vertex> readVertices(const aiMesh &mesh, bool normals, std::size_t firstJoint)
{
    std::vector<Vertex> vertices(mesh.mNumVertices);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        Vertex &vertex = vertices[i];
        vertex.position = vectorOf(mesh.mVertices[i]);
        vertex.normal = normals ? unitVector(vectorOf(mesh.mNormals[i])) : QVector3D();
        for (unsigned set = 0; set < vertex.uvs.size(); ++set)
            vertex.uvs[set] =
                mesh.HasTextureCoords(set) ? vectorOf(mesh.mTextureCoords[set][i]).toVector2D() : QVector2D();
        if (mesh.HasVertexColors(0))
            vertex.color = colorOf(mesh.mColors[0][i]);
        vertex.weights = {};
    }
    for (std::size_t bone = 0; bone < mesh.mNumBones; ++bone) {
        for (const aiVertexWeight &weight :
             std::span(mesh.mBones[bone]->mWeights, mesh.mBones[bone]->mNumWeights)) {
            if (weight.mVertexId < vertices.size())
                vertices[weight.mVertexId].addInfluence(static_cast<std::uint16_t>(firstJoint + bone),
                                                        weight.mWeight);
        }
    }
    for (Vertex &vertex : vertices)
        vertex.normalizeWeights();
    return vertices;
}

std::vector<std::uint32_t> readIndices(const aiMesh &mesh, Topology topology)
{
    std::vector<std::uint32_t> indices;
    for (const aiFace &face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == cornersOf(topology))
            indices.insert(indices.end(), face.mIndices, face.mIndices + face.mNumIndices);
    }
    if (mesh.mNumFaces == 0 && topology == Topology::Points) {
        indices.resize(mesh.mNumVertices);
        std::iota(indices.begin(), indices.end(), 0);
    }
    return indices;
}

/// Returns a primitive with a vertex for each corner, and the morph targets to match.
Primitive unwelded(const aiMesh &mesh, std::span<const Vertex> vertices,
                   std::span<const std::uint32_t> indices)
{
    Primitive primitive{.targets = std::vector<MorphTarget>(mesh.mNumAnimMeshes)};
    for (const std::uint32_t index : indices) {
        primitive.indices.push_back(static_cast<std::uint32_t>(primitive.vertices.size()));
        primitive.vertices.push_back(vertices[index]);
        for (std::size_t t = 0; t < primitive.targets.size(); ++t) {
            const aiAnimMesh &shape = *mesh.mAnimMeshes[t];
            if (shape.mNumVertices == mesh.mNumVertices && shape.HasPositions())
                primitive.targets[t].positions.push_back(
                    vectorOf(shape.mVertices[index] - mesh.mVertices[index]));
            if (shape.mNumVertices == mesh.mNumVertices && shape.HasNormals() && mesh.HasNormals())
                primitive.targets[t].normals.push_back(
                    vectorOf(shape.mNormals[index] - mesh.mNormals[index]));
        }
    }
    return primitive;
}

} // namespace

QVector3D vectorOf(const aiVector3D &vector)
{
    const auto finite = [](float value) { return std::isfinite(value) ? value : 0; };
    return {finite(vector.x), finite(vector.y), finite(vector.z)};
}

std::vector<Primitive> readMesh(const aiMesh &mesh, std::size_t firstJoint)
{
    // Some exporters fill the normals with zeros.
    const bool normals = mesh.HasNormals()
                         && 2 * std::ranges::count(std::span(mesh.mNormals, mesh.mNumVertices), aiVector3D())
                                < mesh.mNumVertices;
    const std::vector<Vertex> vertices = readVertices(mesh, normals, firstJoint);
    std::vector<Primitive> primitives;
    for (const Topology topology : {Topology::Triangles, Topology::Lines, Topology::Points}) {
        const std::vector<std::uint32_t> indices = readIndices(mesh, topology);
        if (indices.empty())
            continue;
        // Assimp repeats a vertex for each face that uses it.
        const bool welds = topology == Topology::Triangles && mesh.mNumAnimMeshes == 0;
        Primitive &primitive =
            primitives.emplace_back(welds ? welded(vertices, indices) : unwelded(mesh, vertices, indices));
        primitive.material = mesh.mMaterialIndex;
        primitive.topology = topology;
        primitive.hasNormals = normals;
    }
    return primitives;
}

} // namespace viewfit::foreign
