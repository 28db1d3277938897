#include "asset/occlusion/Patchwork.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace viewfit {
namespace {

using Triple = std::array<std::uint32_t, 3>;

/// For each triangle, the ones that run its edges the other way. Each edge pairs with one at most.
std::vector<Triple> neighboursOf(std::span<const std::uint32_t> indices,
                                 std::span<const std::uint32_t> corners)
{
    constexpr std::uint32_t Nobody = Patchwork::Nobody;
    std::vector<Triple> neighbours(indices.size() / 3, {Nobody, Nobody, Nobody});
    std::unordered_map<std::uint64_t, std::uint32_t> unpaired;
    for (std::uint32_t edge = 0; edge < indices.size(); ++edge) {
        const std::uint64_t from = corners[indices[edge]];
        const std::uint64_t to = corners[indices[edge - edge % 3 + (edge + 1) % 3]];
        if (const auto twin = unpaired.extract(to << 32U | from)) {
            neighbours[edge / 3][edge % 3] = twin.mapped() / 3;
            neighbours[twin.mapped() / 3][twin.mapped() % 3] = edge / 3;
        } else {
            unpaired.emplace(from << 32U | to, edge);
        }
    }
    return neighbours;
}

std::vector<std::pair<std::uint16_t, Bounds>> reachesOf(std::span<const Patchwork::Corner> corners)
{
    std::map<std::uint16_t, Bounds> reaches;
    for (const Patchwork::Corner &corner : corners) {
        for (std::size_t i = 0; i < 4 && corner.weights[i] > 0; ++i)
            reaches[corner.joints[i]].add(corner.position);
    }
    return {reaches.begin(), reaches.end()};
}

void addShells(Patchwork &patchwork, const Mesh &mesh, const Submesh &submesh,
               std::span<const std::uint32_t> corners, bool doubleSided)
{
    const auto indices = mesh.indicesOf(submesh);
    const std::vector<Triple> neighbours = neighboursOf(indices, corners);
    std::vector<std::uint32_t> faceOf(neighbours.size(), Patchwork::Nobody);
    for (std::uint32_t seed = 0; seed < neighbours.size(); ++seed) {
        if (faceOf[seed] != Patchwork::Nobody)
            continue;
        Patchwork::Shell shell{.sealed = submesh.sealed, .doubleSided = doubleSided};
        std::unordered_map<std::uint32_t, std::uint32_t> cornerOf;
        std::vector<std::uint32_t> members;
        const auto enlist = [&](std::uint32_t triangle) {
            if (triangle != Patchwork::Nobody && faceOf[triangle] == Patchwork::Nobody) {
                faceOf[triangle] = static_cast<std::uint32_t>(members.size());
                members.push_back(triangle);
            }
            return triangle == Patchwork::Nobody ? triangle : faceOf[triangle];
        };
        enlist(seed);
        while (shell.faces.size() < members.size()) {
            const std::uint32_t triangle = members[shell.faces.size()];
            Patchwork::Face &face = shell.faces.emplace_back(submesh.firstIndex + 3 * triangle);
            for (std::size_t i = 0; i < 3; ++i) {
                const std::uint32_t index = indices[3 * std::size_t{triangle} + i];
                const auto [corner, isNew] = cornerOf.try_emplace(corners[index], shell.corners.size());
                if (const Vertex &vertex = mesh.vertices[index]; isNew)
                    shell.corners.push_back({vertex.position, vertex.joints, vertex.weights});
                face.corners[i] = corner->second;
                face.neighbours[i] = enlist(neighbours[triangle][i]);
            }
        }
        shell.reaches = reachesOf(shell.corners);
        patchwork.shells.push_back(std::move(shell));
    }
}

} // namespace

Bounds Patchwork::Shell::posedBounds(std::span<const Affine> bones) const
{
    // A corner's weights add up to 1, so it lies among the places that its joints would each give it.
    Bounds posed;
    for (const auto &[joint, reach] : reaches)
        posed.add(reach.mapped(bones[joint]));
    return posed;
}

bool Patchwork::takes(const ModelAsset &asset, const Submesh &submesh)
{
    const Material &material = asset.model.materials[submesh.material];
    return asset.morphs.empty() && submesh.topology == Topology::Triangles
           && material.alpha == Material::Alpha::Opaque && material.castsShadow;
}

Patchwork patchworkOf(const ModelAsset &asset, const Mesh &mesh)
{
    Patchwork patchwork;
    const std::vector<std::uint32_t> corners = sharedCorners(mesh.vertices);
    for (const Submesh &submesh : mesh.submeshes) {
        if (Patchwork::takes(asset, submesh))
            addShells(patchwork, mesh, submesh, corners, asset.model.materials[submesh.material].doubleSided);
    }
    return patchwork;
}

} // namespace viewfit
