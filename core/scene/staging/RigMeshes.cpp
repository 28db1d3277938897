#include "scene/staging/RigMeshes.h"

#include "asset/geometry/AnimatedBounds.h"
#include "asset/model/Rigs.h"

#include <map>

namespace viewfit {

namespace {

/// Numbers a mesh's joints afresh, and returns the bones that it uses, so that it poses no other rig's.
std::vector<Bone> takeOwnBones(Mesh &mesh, const ModelAsset &asset)
{
    // The shaders find an asset's morph weights after all its bones.
    if (!asset.morphs.empty())
        return asset.bones;
    std::vector<Bone> bones;
    std::vector<std::optional<std::uint16_t>> numbers(asset.bones.size());
    for (Vertex &vertex : mesh.vertices) {
        for (std::uint16_t &joint : vertex.joints) {
            auto &number = numbers[joint];
            if (!number) {
                number = static_cast<std::uint16_t>(bones.size());
                bones.push_back(asset.bones[joint]);
            }
            joint = *number;
        }
    }
    return bones;
}

} // namespace

std::vector<RigMesh> rigMeshesOf(const ModelAsset &asset, std::span<const NodeMesh *const> parts,
                                 RigSplit split, bool batched)
{
    struct Group
    {
        std::vector<NodeMesh::Range> ranges;
        int authoredDraws = 0;
    };
    const Rigs rigs(asset.model, nullptr);
    std::map<std::optional<std::size_t>, Group> groups;
    for (const NodeMesh *part : parts) {
        Group &group = groups[split == RigSplit::Apart ? rigs.rigOf(part->node) : std::nullopt];
        group.ranges.insert(group.ranges.end(), part->ranges.begin(), part->ranges.end());
        group.authoredDraws += part->authoredDraws();
    }

    Palettes palettes(asset.model.textures);
    std::vector<RigMesh> meshes;
    for (auto &[rig, group] : groups) {
        Mesh mesh = asset.meshOf(std::move(group.ranges), batched);
        std::vector<Bone> bones = takeOwnBones(mesh, asset);
        const Bounds atRest = reachOver(asset, bones, nullptr, {});
        MeshLods lods = buildLodChain(asset, std::move(mesh), bones, atRest, asset.model.metresPerUnit,
                                      palettes, OpenEdges::Free);
        meshes.push_back({rig, std::move(lods), std::move(bones), group.authoredDraws});
    }
    return meshes;
}

} // namespace viewfit
