#include "import/assimp/BackToBack.h"

#include "asset/model/Poser.h"

#include <meshoptimizer.h>

#include <map>
#include <numeric>

namespace viewfit::foreign {

namespace {

struct PlacedPrimitive
{
    Primitive *primitive;
    std::size_t mesh;
    Affine placement;
};

/// Holds triangles that stay together, and knows which of them meet at each point.
class Soup
{
public:
    Soup(std::span<const PlacedPrimitive> parts, std::span<const Material> materials)
    {
        for (const auto &[primitive, mesh, placement] : parts) {
            const auto base = static_cast<std::uint32_t>(m_points.size());
            for (const Vertex &vertex : primitive->vertices)
                m_points.push_back(placement.map(vertex.position) + QVector3D()); // The sum turns -0 into 0.
            const bool mirrored = placement.determinant() < 0;
            for (std::size_t i = 0; i < primitive->indices.size(); ++i)
                m_corners.push_back(base + primitive->indices[mirrored ? i + 2 - 2 * (i % 3) : i]);
            const Material &material = materials[primitive->material];
            const bool isUniform = material.isPlain() && !material.maps[Material::BaseColor]
                                   && std::ranges::all_of(primitive->vertices, [](const Vertex &vertex) {
                                          return vertex.color.bytes == PackedColor().bytes;
                                      });
            m_uniformLooks.resize(m_corners.size() / 3, isUniform ? &material : nullptr);
        }
        std::vector<std::uint32_t> firstAlike(m_points.size());
        meshopt_generatePositionRemap(firstAlike.data(), reinterpret_cast<const float *>(m_points.data()),
                                      m_points.size(), sizeof(QVector3D));
        m_starts.resize(m_points.size() + 1);
        for (std::uint32_t &corner : m_corners)
            ++m_starts[corner = firstAlike[corner]];
        std::inclusive_scan(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_around.resize(m_corners.size());
        for (std::uint32_t i = 0; i < m_corners.size(); ++i)
            m_around[--m_starts[m_corners[i]]] = i / 3;
        for (std::size_t i = 0; i < m_corners.size() / 3; ++i) {
            const QVector3D normal = QVector3D::crossProduct(at(i, 1) - at(i, 0), at(i, 2) - at(i, 0));
            m_normals.push_back(normal.isNull() ? normal : unitVector(normal));
        }
    }

    /// Returns whether a triangle that faces the other way, and may look different, covers this one's middle.
    /// The two sides need not be cut up alike.
    bool isBacked(std::size_t triangle) const
    {
        constexpr std::uint32_t MostAround = 64; // Round the hub of a fan, the other corners tell as much.
        const QVector3D middle = (at(triangle, 0) + at(triangle, 1) + at(triangle, 2)) / 3;
        for (const std::uint32_t point : std::span(m_corners).subspan(3 * triangle, 3)) {
            const std::uint32_t count = std::min(m_starts[point + 1] - m_starts[point], MostAround);
            for (const std::uint32_t other : std::span(m_around).subspan(m_starts[point], count)) {
                const bool looksAlike =
                    m_uniformLooks[triangle] && m_uniformLooks[triangle] == m_uniformLooks[other];
                if (!looksAlike && QVector3D::dotProduct(m_normals[triangle], m_normals[other]) < -0.9999F
                    && covers(other, middle))
                    return true;
            }
        }
        return false;
    }

private:
    QVector3D at(std::size_t triangle, std::size_t corner) const
    {
        return m_points[m_corners[3 * triangle + corner % 3]];
    }

    bool covers(std::size_t triangle, QVector3D point) const
    {
        std::array<float, 3> areas{};
        for (std::size_t i = 0; i < 3; ++i)
            areas[i] = QVector3D::dotProduct(
                QVector3D::crossProduct(at(triangle, i) - point, at(triangle, i + 1) - point),
                m_normals[triangle]);
        return std::ranges::min(areas) >= -1e-3F * (areas[0] + areas[1] + areas[2]);
    }

    std::vector<QVector3D> m_points;
    std::vector<std::uint32_t> m_corners;
    std::vector<QVector3D> m_normals;
    std::vector<const Material *> m_uniformLooks; ///< They are only compared; null means the colour varies.
    std::vector<std::uint32_t> m_starts;          ///< Each point's triangles start here in m_around.
    std::vector<std::uint32_t> m_around;
};

/// Returns these triangles of `whole`, with the vertices and the morph deltas that they use.
Primitive subsetOf(const Primitive &whole, std::vector<std::uint32_t> indices)
{
    Primitive part{.material = whole.material,
                   .hasNormals = whole.hasNormals,
                   .targets = std::vector<MorphTarget>(whole.targets.size())};
    std::vector<std::uint32_t> numbers(whole.vertices.size()); // They count from 1; 0 means unused.
    for (std::uint32_t &index : indices) {
        if (numbers[index] == 0) {
            part.vertices.push_back(whole.vertices[index]);
            numbers[index] = static_cast<std::uint32_t>(part.vertices.size());
            for (std::size_t t = 0; t < part.targets.size(); ++t) {
                for (const auto deltas : {&MorphTarget::positions, &MorphTarget::normals}) {
                    if (!(whole.targets[t].*deltas).empty())
                        (part.targets[t].*deltas).push_back((whole.targets[t].*deltas)[index]);
                }
            }
        }
        index = numbers[index] - 1;
    }
    part.indices = std::move(indices);
    return part;
}

} // namespace

void showFrontsOfBackToBackFaces(Model &model)
{
    // Where there are clips, the meshes of two nodes may part.
    const std::vector<Affine> world = worldTransforms(model.nodes);
    std::map<std::size_t, std::vector<PlacedPrimitive>> groups;
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        const auto mesh = model.nodes[node].mesh;
        for (Primitive &primitive : mesh ? model.meshes[*mesh] : std::span<Primitive>()) {
            if (primitive.topology == Topology::Triangles)
                groups[model.clips.empty() ? 0 : node].push_back({&primitive, mesh.value_or(0), world[node]});
        }
    }

    std::map<std::size_t, std::size_t> frontOnly; // Maps a material to its front-only copy.
    std::vector<std::pair<std::size_t, Primitive>> added;
    for (const auto &[key, parts] : groups) {
        const Soup soup(parts, model.materials);
        for (std::size_t triangle = 0; const auto &[primitive, mesh, placement] : parts) {
            std::vector<std::uint32_t> backed;
            std::vector<std::uint32_t> alone;
            for (auto corner = primitive->indices.begin(); corner != primitive->indices.end(); corner += 3)
                std::copy_n(corner, 3, std::back_inserter(soup.isBacked(triangle++) ? backed : alone));
            if (backed.empty())
                continue;
            const auto [material, isNew] = frontOnly.try_emplace(primitive->material, model.materials.size());
            if (isNew) {
                model.materials.push_back(model.materials[primitive->material]);
                model.materials.back().doubleSided = false;
            }
            if (!alone.empty())
                added.emplace_back(mesh, subsetOf(*primitive, std::move(alone)));
            *primitive = subsetOf(*primitive, std::move(backed));
            primitive->material = material->second;
        }
    }
    for (auto &[mesh, primitive] : added)
        model.meshes[mesh].push_back(std::move(primitive));
}

} // namespace viewfit::foreign
