#include "scene/view/TextureSpans.h"

#include "asset/model/Poser.h"
#include "scene/Scene.h"
#include "scene/view/Picking.h"

namespace viewfit {
namespace {

constexpr int Moments = 32; ///< A clip is looked at this many times.

/// Returns by how much texture coordinates change over one unit of a triangle, in the direction in which they
/// change most. That is the one by which a GPU picks a mip level.
float steepestSlope(const std::array<QVector3D, 3> &corners, const std::array<QVector2D, 3> &places)
{
    const QVector3D first = corners[1] - corners[0];
    const QVector3D second = corners[2] - corners[0];
    const float along = QVector3D::dotProduct(second, first) / first.length();
    const float across = QVector3D::crossProduct(first, second).length() / first.length();
    const QVector2D byAlong = (places[1] - places[0]) / first.length();
    const QVector2D byAcross = (places[2] - places[0] - along * byAlong) / across;
    const float mean = (byAlong.lengthSquared() + byAcross.lengthSquared()) / 2;
    return std::sqrt(mean
                     + std::hypot(byAlong.lengthSquared() - mean, QVector2D::dotProduct(byAlong, byAcross)));
}

/// Returns the units that a map's longer side covers. The hundredth of the surface with the largest texels is
/// left out, or any sliver would keep the whole texture.
float unitsCovered(const Mesh &mesh, const Submesh &submesh, std::span<const QVector3D> points,
                   const Map &map, QSize size)
{
    constexpr std::size_t MostTriangles = 20'000;
    const auto indices = mesh.indicesOf(submesh);
    const QVector2D aspect = QVector2D(QPoint(size.width(), size.height()))
                             / static_cast<float>(std::max(size.width(), size.height()));
    std::vector<std::pair<float, float>> slopesAndAreas;
    float spared = 0;
    for (std::size_t first = 0; first < indices.size();
         first += 3 * (indices.size() / 3 / MostTriangles + 1)) {
        std::array<QVector3D, 3> corners;
        std::array<QVector2D, 3> places;
        for (std::size_t i = 0; i < 3; ++i) {
            corners[i] = points[indices[first + i]];
            places[i] = map.place(mesh.vertices[indices[first + i]].uvs) * aspect;
        }
        const float area = QVector3D::crossProduct(corners[1] - corners[0], corners[2] - corners[0]).length();
        if (const float slope = steepestSlope(corners, places); std::isfinite(slope + area)) {
            slopesAndAreas.emplace_back(slope, area);
            spared += area / 100;
        }
    }
    std::ranges::sort(slopesAndAreas);
    for (const auto &[slope, area] : slopesAndAreas) {
        spared -= area;
        if (spared < 0)
            return std::min(1 / slope, Bounds::Far);
    }
    return Bounds::Far;
}

std::ranges::minmax_result<float> axisScalesOf(const Affine &placement)
{
    return std::ranges::minmax(
        {placement.column(0).length(), placement.column(1).length(), placement.column(2).length()});
}

/// Returns how many times as large as at time 0 a clip makes any part of an instance.
float growthOf(const Instance &instance)
{
    constexpr float ByMorphs = 2;
    const Renderable &renderable = *instance.renderable;
    if (!renderable.clip || renderable.bones.empty())
        return 1;
    Poser poser(*renderable.asset, renderable.clip, renderable.bones);
    std::vector<Affine> first(renderable.bones.size());
    std::vector<Affine> later(first.size());
    poser.pose({}, instance.phaseSeconds, instance.phaseSeconds, first);
    float growth = 1;
    for (int moment = 0; moment <= Moments; ++moment) {
        const double time = 0.999 * renderable.clip->seconds * moment / Moments;
        poser.pose({}, time, time, later);
        for (std::size_t bone = 0; bone < first.size(); ++bone) {
            for (int axis = 0; axis < 3; ++axis)
                growth =
                    std::max(growth, later[bone].column(axis).length() / first[bone].column(axis).length());
        }
    }
    return renderable.asset->morphs.empty() ? growth : ByMorphs * growth;
}

/// Returns the units that each texture of an instance covers.
std::vector<std::pair<const void *, float>> texturesOn(const Instance &instance)
{
    const Renderable &renderable = *instance.renderable;
    const Mesh &mesh = renderable.mesh();
    std::vector<std::pair<const void *, float>> covered;
    std::vector<QVector3D> points;
    for (const Submesh &submesh : mesh.submeshes) {
        for (const auto &map : renderable.materialOf(submesh).maps) {
            if (!map)
                continue;
            if (points.empty())
                points = posedPoints(instance, mesh, 0);
            // Without mip levels, a GPU reads the largest however far away it is.
            const auto &[bitmap, sampling] = renderable.asset->model.textures[map->texture];
            const bool usesMips =
                submesh.topology == Topology::Triangles && sampling.mips != Sampling::Filter::None;
            covered.emplace_back(bitmap.identity(),
                                 usesMips ? unitsCovered(mesh, submesh, points, *map, bitmap.size())
                                          : Bounds::Far);
        }
    }
    return covered;
}

struct Lookout
{
    Camera camera;
    float stride = 0; ///< Between one moment and the next, the camera strays this far from here.
};

std::vector<Lookout> lookoutsOf(const Scene &scene)
{
    std::vector<Lookout> lookouts;
    for (const StagedShot &shot : scene.shots) {
        const auto cameraAt = [&](double time) { return shot.cameraAt(time, {}, 1, 1, scene.bounds); };
        lookouts.push_back({cameraAt(shot.seconds)});
        const double step = shot.track.loopSeconds() / Moments;
        for (int moment = 0; (shot.track.moves() || shot.target) && moment < Moments; ++moment) {
            const Camera camera = cameraAt(step * moment);
            lookouts.push_back(
                {camera, camera.position.distanceToPoint(cameraAt(step * (moment + 0.999)).position)});
        }
    }
    return lookouts;
}

/// Returns the most heights of the canvas that one unit within a box can cover.
float largestScale(std::span<const Lookout> lookouts, const Bounds &bounds)
{
    constexpr float LeastDepthShare = 0.6F; // At the side of a wide view, depth is this much of distance.
    float largest = 0;
    for (const auto &[camera, stride] : lookouts) {
        const Bounds box = bounds.grown(stride);
        const float depth =
            std::max({-box.mapped(camera.view()).max.z(), camera.nearPlane, 1e-6F,
                      LeastDepthShare * box.nearestTo(camera.position).distanceToPoint(camera.position)});
        largest = std::max(
            largest, 1 / (static_cast<float>(camera.extent.height()) * (camera.isPerspective ? depth : 1)));
    }
    return largest;
}

} // namespace

TextureSpans measureTextureSpans(const Scene &scene)
{
    struct Measured
    {
        float perScale; ///< It turns an instance's largest scale into a factor on these units.
        std::vector<std::pair<const void *, float>> textures;
    };
    const std::vector<Lookout> lookouts = lookoutsOf(scene);
    std::unordered_map<const Renderable *, Measured> measured;
    TextureSpans spans;
    for (const auto &sector : scene.source ? Sectors() : scene.sectors) {
        for (const Instance &instance : sector->instances) {
            const auto [least, most] = axisScalesOf(instance.placement);
            if (most <= 0)
                continue;
            if (!measured.contains(instance.renderable)) {
                auto textures = texturesOn(instance);
                measured[instance.renderable] = {textures.empty() ? 0 : growthOf(instance) / least,
                                                 std::move(textures)};
            }
            const auto &[perScale, textures] = measured.at(instance.renderable);
            const float heightsPerUnit = textures.empty() ? 0 : largestScale(lookouts, instance.bounds);
            for (const auto &[texture, units] : textures) {
                TextureSpan &span = spans[texture];
                span.units = std::max(span.units, units * most * perScale);
                span.canvasHeights = std::max(span.canvasHeights, units * most * perScale * heightsPerUnit);
            }
        }
    }
    return spans;
}

} // namespace viewfit
