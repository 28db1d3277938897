#include "asset/geometry/AnimatedBounds.h"

#include "asset/model/Poser.h"

#include <algorithm>
#include <cmath>

namespace viewfit {
namespace {

/// Calls `visit` with the bones and weights at up to `most` moments, and at most 60 a second.
template <typename Visit>
void forPoses(const ModelAsset &asset, std::span<const Bone> skeleton, const Clip *clip,
              const Affine &placement, std::size_t most, Visit visit)
{
    const double seconds = clip ? clip->seconds : 0;
    const int steps = static_cast<int>(std::clamp(std::ceil(seconds * 60), 1.0, static_cast<double>(most)));
    Poser poser(asset, clip, skeleton);
    std::vector<Affine> bones(skeleton.size());
    std::vector<float> weights(asset.morphs.size());
    for (int step = 0; step < steps; ++step) {
        // The last moment comes just before the loop closes.
        const double time = seconds * step / std::max(steps - 0.999, 1.0);
        poser.pose(placement, time, time, bones);
        poser.weigh(time, weights);
        visit(bones, weights);
    }
}

} // namespace

std::vector<Bounds> posedBounds(const ModelAsset &asset, const Clip *clip, const Affine &placement)
{
    constexpr std::size_t VertexBudget = 500'000;
    const auto &vertices = asset.mesh->vertices;
    const std::size_t moments =
        std::clamp<std::size_t>(VertexBudget / (vertices.size() + asset.deltas.size() + 1), 4, 48);
    std::vector<Bounds> poses;
    forPoses(asset, asset.bones, clip, placement, moments,
             [&](std::span<const Affine> bones, std::span<const float> weights) {
                 Bounds &bounds = poses.emplace_back();
                 for (const Vertex &vertex : vertices)
                     bounds.add(asset.posedPosition(vertex, bones, weights));
             });
    return poses;
}

bool showsOnlyBacks(const ModelAsset &asset, QVector3D toViewer)
{
    const Mesh &mesh = *asset.mesh;
    std::vector<Affine> bones(asset.bones.size());
    Poser(asset, nullptr).pose({}, 0, 0, bones);
    bool anyBack = false;
    for (const Submesh &submesh : mesh.submeshes) {
        if (submesh.topology != Topology::Triangles || submesh.mayMirror
            || asset.model.materials[submesh.material].doubleSided)
            return false;
        const auto indices = mesh.indicesOf(submesh);
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const auto corner = [&](std::size_t n) {
                return skinnedPosition(mesh.vertices[indices[i + n]], bones);
            };
            const float facing = QVector3D::dotProduct(
                QVector3D::crossProduct(corner(1) - corner(0), corner(2) - corner(0)), toViewer);
            if (facing > 0)
                return false;
            anyBack |= facing < 0;
        }
    }
    return anyBack;
}

Bounds reachOver(const ModelAsset &asset, std::span<const Bone> skeleton, const Clip *clip,
                 const Affine &placement)
{
    // A skinned vertex always lies among its bones' boxes.
    Bounds reach;
    forPoses(asset, skeleton, clip, placement, 600,
             [&](std::span<const Affine> bones, std::span<const float>) {
                 for (std::size_t i = 0; i < bones.size(); ++i)
                     reach.add(skeleton[i].reach.mapped(bones[i]));
             });
    return reach;
}

} // namespace viewfit
