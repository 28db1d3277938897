#include "scene/view/TextureSpans.h"

#include "scene/Scene.h"
#include "scene/view/Picking.h"

namespace viewfit {
namespace {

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

/// A camera that moves is looked through at times along its clip.
std::vector<Camera> camerasOf(const Scene &scene)
{
    constexpr int Moments = 32;
    std::vector<Camera> cameras;
    for (const StagedShot &shot : scene.shots) {
        cameras.push_back(shot.cameraAt(shot.seconds, {}, 1, 1, scene.bounds));
        for (int moment = 0; shot.track.moves() && moment < Moments; ++moment)
            cameras.push_back(
                shot.cameraAt(shot.track.loopSeconds() * moment / Moments, {}, 1, 1, scene.bounds));
    }
    return cameras;
}

/// Returns the most heights of the canvas that one unit within a box can cover.
float largestScale(std::span<const Camera> cameras, const Bounds &box)
{
    constexpr float LeastDepthShare = 0.6F; // At the side of a wide view, depth is this much of distance.
    float largest = 0;
    for (const Camera &camera : cameras) {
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
        float scale;
        std::vector<std::pair<const void *, float>> textures;
    };
    const std::vector<Camera> cameras = camerasOf(scene);
    std::unordered_map<const Renderable *, Measured> measured;
    TextureSpans spans;
    for (const auto &sector : scene.source ? Sectors() : scene.sectors) {
        for (const Instance &instance : sector->instances) {
            if (instance.scale <= 0)
                continue;
            if (!measured.contains(instance.renderable))
                measured[instance.renderable] = {instance.scale, texturesOn(instance)};
            const auto &[scale, textures] = measured.at(instance.renderable);
            const float heightsPerUnit = textures.empty() ? 0 : largestScale(cameras, instance.bounds);
            for (const auto &[texture, units] : textures) {
                TextureSpan &span = spans[texture];
                span.units = std::max(span.units, units * instance.scale / scale);
                span.canvasHeights =
                    std::max(span.canvasHeights, units * instance.scale / scale * heightsPerUnit);
            }
        }
    }
    return spans;
}

} // namespace viewfit
