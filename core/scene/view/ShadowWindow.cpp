#include "scene/view/ShadowWindow.h"

#include "scene/Floor.h"

#include <algorithm>
#include <cmath>

namespace viewfit {
namespace {

/// The window moves and grows by this many texels, so that a slow pan seldom redraws or reallocates it.
constexpr int Block = 32;
/// The filter and the normal offset reach this far from a point's own texel.
constexpr float FilterTexels = 5;

using Polygon = std::vector<QVector3D>;

/// Keeps what lies where sign × coordinate is at most `limit`. If it `spreads`, that is for each unit of
/// depth.
Polygon clipped(const Polygon &polygon, int axis, float sign, float limit, bool spreads)
{
    Polygon inside;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const QVector3D from = polygon[i];
        const QVector3D to = polygon[(i + 1) % polygon.size()];
        const float fromOver = sign * from[axis] - limit * (spreads ? -from.z() : 1);
        const float toOver = sign * to[axis] - limit * (spreads ? -to.z() : 1);
        if (fromOver <= 0)
            inside.push_back(from);
        if ((fromOver <= 0) != (toOver <= 0))
            inside.push_back(from + (to - from) * (fromOver / (fromOver - toOver)));
    }
    return inside;
}

/// Returns the bounds, along `axes`, of the part of a box that the camera sees.
Bounds visiblePart(const Bounds &box, const Camera &camera, const Affine &axes)
{
    constexpr std::array<std::array<int, 4>, 6> Faces{
        {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}}};
    const Affine view = camera.view();
    const Affine viewToAxes = axes * Affine::from({camera.position, camera.rotation});

    Bounds visible;
    if (camera.isPerspective && box.nearestTo(camera.position) == camera.position)
        visible.add(axes.map(camera.position));
    for (const auto &face : Faces) {
        Polygon polygon;
        for (const int corner : face)
            polygon.push_back(view.map(box.corner(corner)));
        for (const float sign : {-1.0F, 1.0F}) {
            polygon = clipped(polygon, 0, sign, static_cast<float>(camera.extent.width() / 2),
                              camera.isPerspective);
            polygon = clipped(polygon, 1, sign, static_cast<float>(camera.extent.height() / 2),
                              camera.isPerspective);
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

ShadowWindow fitShadowWindow(const Scene &scene, const Camera &camera, QVector3D followed, QVector3D toSun,
                             int square, double halfExtent)
{
    Q_ASSERT(square >= 2 * Block && halfExtent > 0);
    const bool holdsAll = !scene.bounds.isEmpty() && scene.bounds.size().length() / 2 <= halfExtent;
    const auto fixed = scene.shadowCenter || !holdsAll ? scene.shadowCenter : scene.bounds.center();
    ShadowWindow window{.square = square,
                        .unitsPerTexel = static_cast<float>(2 * halfExtent / square),
                        .toSun = toSun,
                        .center = fixed.value_or(QVector3D())};
    const Affine axes = window.view();
    const QVector3D middle = fixed.value_or(followed);
    const auto reach = static_cast<float>(halfExtent);
    if (!fixed)
        window.fadesFrom = axes.map(middle).toVector2D();
    Bounds room = scene.shadowRoom;
    room.add(scene.bounds);
    if (room.isEmpty())
        room.add(middle);

    // A low sun lays the square out far along the ground.
    const float along = reach / std::max(std::abs(toSun.y()), 1e-3F) + room.size().y() + reach;
    const QVector3D corner(along, Bounds::Far, along);
    Bounds receivers;
    for (const Bounds &box : {scene.bounds, scene.hasFloor ? Floor::bounds() : Bounds()}) {
        if (!box.isEmpty())
            receivers.add(
                visiblePart({box.nearestTo(middle - corner), box.nearestTo(middle + corner)}, camera, axes));
    }

    // The window is where receivers, casters and the square overlap. With no overlap, one block stands for
    // it.
    const Bounds casters = scene.bounds.isEmpty() ? Bounds() : scene.bounds.mapped(axes);
    const auto span = [&](int axis) {
        const float centre = axes.map(middle)[axis] / window.unitsPerTexel;
        const float half = static_cast<float>(square) / 2;
        const float low =
            std::max(receivers.min[axis], casters.min[axis]) / window.unitsPerTexel - FilterTexels;
        const float high =
            std::min(receivers.max[axis], casters.max[axis]) / window.unitsPerTexel + FilterTexels;
        const int first =
            Block
            * static_cast<int>(std::floor(std::clamp(low, centre - half, centre + half - Block) / Block));
        const int end =
            Block * static_cast<int>(std::ceil(std::clamp(high, centre - half, centre + half) / Block));
        return std::pair(first, std::clamp(end - first, Block, square));
    };
    const auto [left, width] = span(0);
    const auto [bottom, height] = span(1);
    window.texels = {left, bottom, width, height};

    // Depths round alike from frame to frame while their range stays the same. One that is too long for 16
    // bits is cut to where a ray through the window is within the room's heights.
    const Bounds depths = room.mapped(axes);
    window.nearZ = depths.max.z() + window.unitsPerTexel;
    window.farZ = depths.min.z() - window.unitsPerTexel;
    if (window.nearZ - window.farZ > 4 * reach && toSun.y() > 0.08F) {
        const auto depthAt = [&](float y, qreal up) {
            return (y - window.center.y() - static_cast<float>(up) * axes.rows[1].y()) / window.toSun.y();
        };
        window.nearZ = depthAt(room.max.y(), window.rect().top()) + 1;
        window.farZ = depthAt(room.min.y(), window.rect().bottom()) - 1;
    }
    return window;
}

} // namespace viewfit
