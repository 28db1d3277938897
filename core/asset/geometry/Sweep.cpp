#include "asset/geometry/Sweep.h"

#include "asset/model/Poser.h"

#include <algorithm>
#include <cmath>

namespace viewfit {
namespace {

/// Calls `visit` with the bones and weights at up to `most` moments, and at most 60 a second.
template <typename Visit>
void forPoses(const Figure &figure, const Clip *clip, const Affine &placement, std::size_t most, Visit visit)
{
    const double seconds = clip ? clip->seconds : 0;
    const int steps = static_cast<int>(std::clamp(std::ceil(seconds * 60), 1.0, static_cast<double>(most)));
    Poser poser(figure, clip);
    std::vector<Affine> bones(figure.bones.size());
    std::vector<float> weights(figure.morphs.size());
    for (int step = 0; step < steps; ++step) {
        // The last comes just before the loop closes.
        const double time = seconds * step / std::max(steps - 0.999, 1.0);
        poser.pose(placement, time, time, bones);
        poser.weigh(time, weights);
        visit(bones, weights);
    }
}

} // namespace

std::vector<Bounds> posedBounds(const Figure &figure, const Clip *clip, const Affine &placement)
{
    constexpr std::size_t VertexBudget = 500'000;
    const auto &vertices = figure.mesh->vertices;
    const std::size_t moments =
        std::clamp<std::size_t>(VertexBudget / (vertices.size() + figure.deltas.size() + 1), 4, 48);
    std::vector<Bounds> poses;
    forPoses(figure, clip, placement, moments,
             [&](std::span<const Affine> bones, std::span<const float> weights) {
                 Bounds &bounds = poses.emplace_back();
                 for (const Vertex &vertex : vertices)
                     bounds.add(figure.posedPosition(vertex, bones, weights));
             });
    return poses;
}

bool showsOnlyBacks(const Figure &figure, QVector3D toViewer)
{
    const Mesh &mesh = *figure.mesh;
    std::vector<Affine> bones(figure.bones.size());
    Poser(figure, nullptr).pose({}, 0, 0, bones);
    bool anyBack = false;
    for (const Part &part : mesh.parts) {
        if (part.topology != Topology::Triangles || figure.model.materials[part.material].doubleSided)
            return false;
        const auto indices = mesh.indicesOf(part);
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

Bounds reachOver(const Figure &figure, const Clip *clip, const Affine &placement)
{
    // A skinned vertex always lies among its bones' boxes.
    Bounds reach;
    forPoses(figure, clip, placement, 600, [&](std::span<const Affine> bones, std::span<const float>) {
        for (std::size_t i = 0; i < bones.size(); ++i)
            reach.add(figure.bones[i].reach.mapped(bones[i]));
    });
    return reach;
}

} // namespace viewfit
