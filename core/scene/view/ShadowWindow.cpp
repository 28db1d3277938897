#include "scene/view/ShadowWindow.h"

#include "scene/Floor.h"

#include <algorithm>
#include <cmath>

namespace viewfit {
namespace {

/// The window moves and grows by this many texels, so that a slow pan seldom redraws or reallocates it.
constexpr int Block = 32;
/// How far the filter and the normal offset reach from a point's own texel.
constexpr float FilterTexels = 5;

using Polygon = std::vector<QVector3D>;

/// What lies where sign × coordinate is at most `limit`, which loses the share `taper` for each unit of z.
Polygon clipped(const Polygon &polygon, int axis, float sign, float limit, float taper)
{
    Polygon inside;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const QVector3D from = polygon[i];
        const QVector3D to = polygon[(i + 1) % polygon.size()];
        const float fromOver = sign * from[axis] - limit * (1 - taper * from.z());
        const float toOver = sign * to[axis] - limit * (1 - taper * to.z());
        if (fromOver <= 0)
            inside.push_back(from);
        if ((fromOver <= 0) != (toOver <= 0))
            inside.push_back(from + (to - from) * (fromOver / (fromOver - toOver)));
    }
    return inside;
}

/// The bounds, along `axes`, of the part of a box that the camera sees.
Bounds visiblePart(const Bounds &box, const Camera &camera, const Affine &axes)
{
    constexpr std::array<std::array<int, 4>, 6> Faces{
        {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}}};
    const Affine view = camera.view();
    const Affine viewToAxes = axes * Affine::from({camera.target, camera.rotation});

    const float taper = camera.isPerspective() ? 1 / camera.distance : 0;
    Bounds visible;
    if (camera.isPerspective() && box.nearestTo(camera.eye()) == camera.eye())
        visible.add(axes.map(camera.eye()));
    for (const auto &face : Faces) {
        Polygon polygon;
        for (const int corner : face)
            polygon.push_back(view.map(box.corner(corner)));
        for (const float sign : {-1.0F, 1.0F}) {
            polygon = clipped(polygon, 0, sign, static_cast<float>(camera.span.width() / 2), taper);
            polygon = clipped(polygon, 1, sign, static_cast<float>(camera.span.height() / 2), taper);
        }
        for (const QVector3D point : polygon)
            visible.add(viewToAxes.map(point));
    }
    return visible;
}

} // namespace

Affine ShadowWindow::view() const
{
    return Camera{center, QQuaternion::fromDirection(toSun, {0, 1, 0})}.view();
}

QRectF ShadowWindow::rect() const
{
    return {QPointF(texels.topLeft()) * unitsPerTexel, QSizeF(texels.size()) * unitsPerTexel};
}

QMatrix4x4 ShadowWindow::viewProjection() const
{
    const QRectF area = rect();
    QMatrix4x4 projection;
    projection.ortho(static_cast<float>(area.left()), static_cast<float>(area.right()),
                     static_cast<float>(area.top()), static_cast<float>(area.bottom()), -nearZ, -farZ);
    const Affine axes = view();
    QMatrix4x4 toLight;
    for (int i = 0; i < 3; ++i)
        toLight.setRow(i, axes.rows[static_cast<std::size_t>(i)]);
    return projection * toLight;
}

ShadowWindow fitShadowWindow(const Scene &scene, const Camera &camera, const Sun &sun, int square,
                             double halfExtent)
{
    // A crowd's square does not follow its bounds, or one figure fewer would shift every other's shadow.
    ShadowWindow window{.square = square,
                        .unitsPerTexel = static_cast<float>(2 * halfExtent / square),
                        .toSun = sun.direction(),
                        .center = scene.closeUp ? scene.bounds.center() : scene.focus};
    const Affine axes = window.view();
    const Bounds casters = scene.bounds.mapped(axes);
    // Nor does its depth range, while the crowd keeps to the floor: depths would round another way.
    Bounds depths = casters;
    if (!scene.closeUp)
        depths.add(Floor::bounds().grown(2 * scene.focus.y()).mapped(axes));
    window.nearZ = depths.max.z();
    window.farZ = depths.min.z();

    Bounds receivers = visiblePart(Floor::bounds(), camera, axes);
    receivers.add(visiblePart(scene.bounds, camera, axes));

    // Where receivers and casters overlap. With no overlap, one block stands for the empty window.
    const float half = static_cast<float>(square) / 2;
    const auto span = [&](int axis) {
        const float low =
            std::max(receivers.min[axis], casters.min[axis]) / window.unitsPerTexel - FilterTexels;
        const float high =
            std::min(receivers.max[axis], casters.max[axis]) / window.unitsPerTexel + FilterTexels;
        const int first = Block * static_cast<int>(std::floor(std::clamp(low, -half, half - Block) / Block));
        const int end = Block * static_cast<int>(std::ceil(std::clamp(high, -half, half) / Block));
        return std::pair(first, std::max(end - first, Block));
    };
    const auto [left, width] = span(0);
    const auto [bottom, height] = span(1);
    window.texels = {left, bottom, width, height};
    return window;
}

ShadowWindow followShadowWindow(const Bounds &world, QVector3D middle, const Camera &camera, const Sun &sun,
                                int square, double halfExtent)
{
    ShadowWindow window{.square = square,
                        .unitsPerTexel = static_cast<float>(2 * halfExtent / square),
                        .toSun = sun.direction()};
    const Affine axes = window.view();
    const auto reach = static_cast<float>(halfExtent);
    window.fadesFrom = axes.map(middle).toVector2D();
    // A low sun lays the square out far along the ground.
    const float along = reach / window.toSun.y() + world.size().y();
    const Bounds around{world.nearestTo(middle - QVector3D(along, Bounds::Far, along)),
                        world.nearestTo(middle + QVector3D(along, Bounds::Far, along))};
    const Bounds receivers = visiblePart(around.grown(window.unitsPerTexel), camera, axes);

    const auto span = [&](int axis) {
        const float centre = axes.map(middle)[axis];
        const auto blocks = [&](float units, float margin) {
            return (std::clamp(units, centre - reach, centre + reach) / window.unitsPerTexel + margin)
                   / Block;
        };
        const int first = Block * static_cast<int>(std::floor(blocks(receivers.min[axis], -FilterTexels)));
        const int end = Block * static_cast<int>(std::ceil(blocks(receivers.max[axis], FilterTexels)));
        return std::pair(first, std::clamp(end - first, Block, square));
    };
    const auto [left, width] = span(0);
    const auto [bottom, height] = span(1);
    window.texels = {left, bottom, width, height};

    // Every depth at which a ray through the window is within the world's heights.
    const auto depthAt = [&](float y, qreal up) {
        return (y - static_cast<float>(up) * axes.rows[1].y()) / window.toSun.y();
    };
    window.nearZ = depthAt(world.max.y(), window.rect().top()) + 1;
    window.farZ = depthAt(world.min.y(), window.rect().bottom()) - 1;
    return window;
}

} // namespace viewfit
