#include "scene/view/Receivers.h"

#include "scene/Floor.h"

#include <cmath>

namespace viewfit {
namespace {

// In steps of the filter. shadow-offset.glsl lifts a lookup off its surface, never away from the sun, and the
// filters read the texels round it.
constexpr float MostLift = 2;
constexpr float FilterReach = 2;
/// In the sun's cells. It covers the map's rounding of depths.
constexpr float DepthSlack = 0.5F;
/// The side, in the camera's cells, of the squares in which the floor is tried.
constexpr int FloorSquare = 4;

Affine ontoFloor(const CellGrid &camera)
{
    const QVector4D height = camera.toCells.inverted().rows[1];
    Affine along;
    along.rows[2] = QVector4D(height.x(), height.y(), 0, height.w()) / -height.z();
    return along;
}

} // namespace

Receivers::Receivers(const CellGrid::Viewpoint &camera, const CellGrid::Viewpoint &sun, Lookup lookup)
    : m_camera(CellGrid::of(camera)),
      m_sun(CellGrid::of(sun)),
      m_toSun(m_sun.toCells * m_camera.toCells.inverted()),
      m_toFloor(ontoFloor(m_camera)),
      m_pixel(lookup.pixel / camera.cellSize),
      m_filter(lookup.filter / sun.cellSize),
      m_furthestStray(SteepestLookup / 2 * lookup.pixel / sun.cellSize),
      m_depths(m_sun.cells(), -Bounds::Far)
{
}

std::optional<Receivers> Receivers::between(const CellGrid::Viewpoint &camera, const CellGrid::Viewpoint &sun,
                                            Lookup lookup)
{
    const CellGrid grid = CellGrid::of(camera);
    const Bounds view{{}, QVector3D(QPoint(grid.columns, grid.rows))};
    const Bounds seen = view.mapped(grid.toCells.inverted() * ontoFloor(grid));
    const QVector3D furthest = highest(-seen.min, seen.max);
    if (seen.isFinite() && furthest.x() < Floor::Width / 2 && furthest.z() < Floor::Depth / 2)
        return Receivers(camera, sun, lookup);
    return std::nullopt;
}

void Receivers::add(const std::array<QVector3D, 3> &corners)
{
    const auto [a, b, c] = corners;
    const Bounds box = boxRound(m_toSun.map(a), m_toSun.map(b), m_toSun.map(c));
    const QVector3D lift = MostLift * m_filter * QVector3D(1, 1, 1);

    // Half a pixel beyond its edge, what the corners share out has run on by at most this part of its range.
    const QVector3D size = boxRound(a, b, c).size();
    const float beyond =
        m_pixel / 2 * (size.x() + size.y()) / std::abs(QVector3D::crossProduct(b - a, c - a).z());
    const QVector3D stray = lowest(beyond * (box.size() + 2 * lift), m_furthestStray * QVector3D(1, 1, 1));
    mark({box.min - stray - lift, box.max + stray + lift * QVector3D(1, 1, 0)});
}

void Receivers::addFloor(const std::function<bool(const Bounds &)> &isHidden)
{
    const Bounds square{{}, {FloorSquare, FloorSquare, 0}};
    const Bounds inView = square.mapped(m_toFloor);
    const Affine toSun = m_toSun * m_toFloor;
    Bounds inSun = square.grown(m_pixel / 2).mapped(toSun);
    inSun.max.setZ(Bounds::Far);
    for (int y = 0; y < m_camera.rows; y += FloorSquare) {
        for (int x = 0; x < m_camera.columns; x += FloorSquare) {
            const QVector3D corner(QPoint(x, y));
            const QVector3D shift = m_toFloor.mapVector(corner);
            if (!isHidden({inView.min + shift, inView.max + shift}))
                mark({inSun.min + toSun.mapVector(corner), inSun.max + toSun.mapVector(corner)});
        }
    }
}

void Receivers::add(const Receivers &other)
{
    std::ranges::transform(m_depths, other.m_depths, m_depths.begin(), std::ranges::max);
}

void Receivers::mark(const Bounds &box)
{
    const QVector3D reach = FilterReach * m_filter * QVector3D(1, 1, 0);
    const CellGrid::Footprint footprint = m_sun.footprintOf({box.min - reach, box.max + reach});
    const float deepest = box.max.z() + DepthSlack;
    for (int y = footprint.bottom; y < footprint.top; ++y) {
        float *depths = &m_depths[m_sun.startOf(y)];
        for (int x = footprint.left; x < footprint.right; ++x)
            depths[x] = std::max(depths[x], deepest);
    }
}

} // namespace viewfit
