#include "asset/geometry/Shells.h"

#include <numeric>

namespace viewfit {
namespace {

std::uint64_t hashOfEdge(std::uint64_t from, std::uint64_t to)
{
    std::uint64_t bits = (from << 32U | to) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 31U)) * 0xD6E8FEB86659FD93U;
    return bits ^ (bits >> 29U);
}

/// Finds the connected surfaces of a primitive.
class Shells
{
public:
    explicit Shells(const Primitive &primitive)
        : m_corners(sharedCorners(primitive.vertices)), m_parents(m_corners.size()), m_sums(m_corners.size())
    {
        const auto &indices = primitive.indices;
        std::iota(m_parents.begin(), m_parents.end(), 0U);
        for (std::size_t i = 0; i < indices.size(); ++i)
            m_parents[shellOf(indices[i])] = shellOf(indices[i - i % 3]);

        for (std::size_t i = 0; i < indices.size(); i += 3) {
            Sums &sums = m_sums[shellOf(indices[i])];
            const auto at = [&](std::size_t corner) {
                return primitive.vertices[indices[i + corner]].position;
            };
            sums.origin = sums.origin.value_or(at(0));
            sums.volume += QVector3D::dotProduct(at(0) - *sums.origin,
                                                 QVector3D::crossProduct(at(1) - at(0), at(2) - at(0)));
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::uint32_t from = m_corners[indices[i + corner]];
                const std::uint32_t to = m_corners[indices[i + (corner + 1) % 3]];
                sums.openEdges += hashOfEdge(from, to) - hashOfEdge(to, from);
            }
        }
    }

    bool isSealedAt(std::uint32_t vertex)
    {
        const Sums &sums = m_sums[shellOf(vertex)];
        return sums.openEdges == 0 && sums.volume > 0;
    }

private:
    struct Sums
    {
        std::uint64_t openEdges = 0; ///< This checksum is 0 where each edge is also run the other way.
        double volume = 0;
        std::optional<QVector3D> origin;
    };

    std::uint32_t shellOf(std::uint32_t vertex)
    {
        std::uint32_t corner = m_corners[vertex];
        while (m_parents[corner] != corner)
            corner = m_parents[corner] = m_parents[m_parents[corner]];
        return corner;
    }

    std::vector<std::uint32_t> m_corners;
    std::vector<std::uint32_t> m_parents;
    std::vector<Sums> m_sums;
};

Primitive partOf(const Primitive &whole, std::span<const std::uint32_t> indices, bool sealed)
{
    Primitive submesh = welded(whole.vertices, indices);
    submesh.material = whole.material;
    submesh.hasNormals = whole.hasNormals;
    submesh.hasJoints = whole.hasJoints;
    submesh.sealed = sealed;
    submesh.isSplitOff = sealed;
    return submesh;
}

/// Splits off and returns the sealed shells, unless the primitive has none or nothing else.
std::optional<Primitive> takeSealed(Primitive &primitive)
{
    Shells shells(primitive);
    std::vector<std::uint32_t> sealed;
    std::vector<std::uint32_t> open;
    for (const std::uint32_t index : primitive.indices)
        (shells.isSealedAt(index) ? sealed : open).push_back(index);
    primitive.sealed = open.empty();
    if (sealed.empty() || open.empty())
        return std::nullopt;
    Primitive taken = partOf(primitive, sealed, true);
    primitive = partOf(primitive, open, false);
    return taken;
}

} // namespace

void separateSealedShells(Model &model)
{
    for (std::vector<Primitive> &mesh : model.meshes) {
        for (std::size_t i = 0, count = mesh.size(); i < count; ++i) {
            const Material &material = model.materials[mesh[i].material];
            // A morph could open a shell, and a variant could make it clear.
            if (!material.doubleSided || material.alpha != Material::Alpha::Opaque
                || mesh[i].topology != Topology::Triangles || !mesh[i].targets.empty()
                || !mesh[i].variants.empty())
                continue;
            if (auto sealed = takeSealed(mesh[i]))
                mesh.push_back(std::move(*sealed));
        }
    }
}

} // namespace viewfit
