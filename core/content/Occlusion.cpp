#include "content/Occlusion.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace viewfit {
namespace {

constexpr float Far = Bounds::Far;
/// In cells. It covers a renderer's rounding, which moves a vertex by up to 1/512 of a pixel.
constexpr float Slack = 1.0F / 32;
/// Depth per unit across the view. A steeper face hides nothing.
constexpr float MaxSlope = 5;
/// How far a surface can sink between a cell's centre and its corner.
constexpr float MaxSinking = MaxSlope * (std::numbers::sqrt2_v<float> / 2 + Slack) + Slack;
/// Cells that are drawn at once.
constexpr int Lanes = 4;
/// Columns or rows that a shell must span to be worth drawing into the cells.
constexpr int LeastOccluder = 5;
/// Cells that a face's box must hold for its own outline to be worth testing.
constexpr int LeastLargeFace = 6;

QVector3D lowest(QVector3D a, QVector3D b)
{
    return {std::min(a.x(), b.x()), std::min(a.y(), b.y()), std::min(a.z(), b.z())};
}

QVector3D highest(QVector3D a, QVector3D b)
{
    return {std::max(a.x(), b.x()), std::max(a.y(), b.y()), std::max(a.z(), b.z())};
}

/// Rounded down, into 0 to `most`. NaN gives 0.
int cellAt(float place, int most)
{
    return static_cast<int>(std::min(std::max(0.0F, place), static_cast<float>(most)));
}

/// Whether nothing can be said of the triangle with these two sides and their cross product: it is so thin
/// that a renderer's rounding could turn it over, so large that ours could, or not a number.
bool isDoubtful(QVector3D u, QVector3D v, QVector3D normal)
{
    const float length = std::abs(u.x()) + std::abs(u.y()) + std::abs(v.x()) + std::abs(v.y());
    const bool sound = std::abs(normal.z()) > Slack / 4 * length && length < 4096;
    return !sound;
}

/// A value that changes evenly across the cells.
struct Ramp
{
    QVector2D slope;
    QVector2D origin;
    float most; ///< Within the cell at the origin, and the slack round it.

    static Ramp through(QVector3D point, QVector2D slope, float value)
    {
        return {slope, point.toVector2D() - QVector2D(0.5F, 0.5F),
                value + (0.5F + Slack) * (std::abs(slope.x()) + std::abs(slope.y()))};
    }

    float mostIn(int x, int y) const
    {
        return most + slope.x() * (static_cast<float>(x) - origin.x())
               + slope.y() * (static_cast<float>(y) - origin.y());
    }
};

} // namespace

void Occlusion::start(const Viewpoint &viewpoint)
{
    m_toCells = Affine::from({.scale = QVector3D(1, 1, -1) / viewpoint.cellSize})
                * Affine::from({.translation = -QVector3D(viewpoint.rect.topLeft())}) * viewpoint.view;
    m_seesBacks = viewpoint.seesBacks;
    m_columns = static_cast<int>(viewpoint.rect.width() / viewpoint.cellSize) + 1;
    m_rows = static_cast<int>(viewpoint.rect.height() / viewpoint.cellSize) + 1;
    const std::size_t cells = static_cast<std::size_t>(m_columns) * static_cast<std::size_t>(m_rows);
    if (cells < m_limits.capacity() / 4) {
        for (std::vector<float> *grid : {&m_limits, &m_centers, &m_rims})
            *grid = std::vector<float>();
    }
    m_limits.assign(cells, Far);
    m_centers.resize(m_limits.size() + Lanes, Far);
    m_rims.resize(m_limits.size(), Far);
}

inline Occlusion::Footprint Occlusion::footprintOf(Point low, Point high) const
{
    return {cellAt(low.x() - Slack, m_columns), cellAt(low.y() - Slack, m_rows),
            cellAt(high.x() + Slack + 1, m_columns), cellAt(high.y() + Slack + 1, m_rows), low.z()};
}

inline bool Occlusion::hides(const Footprint &footprint) const
{
    for (int y = footprint.bottom; y < footprint.top; ++y) {
        const float *limits = &m_limits[static_cast<std::size_t>(y) * m_columns];
        for (int x = footprint.left; x < footprint.right; ++x) {
            if (limits[x] >= footprint.nearest)
                return false;
        }
    }
    return true;
}

inline bool Occlusion::hides(Point a, Point b, Point c) const
{
    const Footprint footprint = footprintOf(lowest(a, lowest(b, c)), highest(a, highest(b, c)));
    if (hides(footprint))
        return true;
    if ((footprint.right - footprint.left) * (footprint.top - footprint.bottom) < LeastLargeFace)
        return false;

    // A large one is tested only in the cells that it may reach, at the depth that it has there.
    const Point normal = QVector3D::crossProduct(b - a, c - a);
    if (isDoubtful(b - a, c - a, normal))
        return false;
    const auto inside = [&](Point from, Point to) {
        return Ramp::through(
            from, std::copysign(1.0F, normal.z()) * QVector2D(from.y() - to.y(), to.x() - from.x()), 0);
    };
    const std::array edges{inside(a, b), inside(b, c), inside(c, a)};
    const Ramp nearness = Ramp::through(a, normal.toVector2D() / normal.z(), -a.z());
    for (int y = footprint.bottom; y < footprint.top; ++y) {
        const float *limits = &m_limits[static_cast<std::size_t>(y) * m_columns];
        for (int x = footprint.left; x < footprint.right; ++x) {
            if (limits[x] >= std::max(footprint.nearest, -nearness.mostIn(x, y))
                && std::min({edges[0].mostIn(x, y), edges[1].mostIn(x, y), edges[2].mostIn(x, y)}) >= 0)
                return false;
        }
    }
    return true;
}

std::span<const std::uint32_t> Occlusion::add(const Patchwork &patchwork, std::span<const Affine> bones)
{
    m_bones.clear();
    for (const Affine &bone : bones)
        m_bones.push_back(m_toCells * bone);
    m_candidates.clear();
    for (const Patchwork::Shell &shell : patchwork.shells)
        place(shell);

    m_visible.clear();
    for (const auto &[corners, face] : m_candidates) {
        if (!hides(corners[0], corners[1], corners[2]))
            m_visible.push_back(face->firstIndex);
    }
    return m_visible;
}

/// Poses a shell, notes those of its faces that may show, and lets them hide others.
void Occlusion::place(const Patchwork::Shell &shell)
{
    m_points.resize(std::max(m_points.size(), shell.corners.size()));
    Bounds box;
    for (Point *point = m_points.data(); const Patchwork::Corner &corner : shell.corners) {
        Point posed = corner.weights[0] * m_bones[corner.joints[0]].map(corner.position);
        for (std::size_t i = 1; i < 4 && corner.weights[i] > 0; ++i)
            posed += corner.weights[i] * m_bones[corner.joints[i]].map(corner.position);
        box = {lowest(box.min, posed), highest(box.max, posed)};
        *point++ = posed;
    }
    const Footprint footprint = footprintOf(box.min, box.max);
    if (hides(footprint))
        return;

    const bool showsBacks = !shell.sealed && (shell.doubleSided || m_seesBacks);
    const std::size_t first = m_candidates.size();
    m_facings.resize(std::max(m_facings.size(), shell.faces.size()));
    for (Facing *facing = m_facings.data(); const Patchwork::Face &face : shell.faces) {
        const Point a = m_points[face.corners[0]];
        const Point b = m_points[face.corners[1]];
        const Point c = m_points[face.corners[2]];
        const Point normal = QVector3D::crossProduct(b - a, c - a);
        const bool doubtful = isDoubtful(b - a, c - a, normal);
        const bool steep =
            doubtful || normal.toVector2D().lengthSquared() > MaxSlope * MaxSlope * normal.z() * normal.z();
        const bool away = !doubtful && normal.z() < 0 && !showsBacks;
        *facing++ = away || steep ? Facing::Neither : normal.z() > 0 ? Facing::Front : Facing::Back;
        // A hidden face is no rim to its neighbours: the cells that it reaches have nearer limits already.
        if (!away && !hides(footprintOf(lowest(a, lowest(b, c)), highest(a, highest(b, c)))))
            m_candidates.push_back({{a, b, c}, &face});
    }
    if (std::min(footprint.right - footprint.left, footprint.top - footprint.bottom) >= LeastOccluder) {
        occludeWith(shell, std::span(m_candidates).subspan(first));
        settle(footprint);
    }
}

void Occlusion::occludeWith(const Patchwork::Shell &shell, std::span<const Candidate> faces)
{
    for (const auto &[corners, face] : faces) {
        const Facing facing = m_facings[face - shell.faces.data()];
        if (facing == Facing::Neither)
            continue;
        cover(corners[0], corners[1], corners[2]);
        for (std::size_t i = 0; i < 3; ++i) {
            if (face->neighbours[i] == Patchwork::Nobody || m_facings[face->neighbours[i]] != facing)
                cut(corners[i], corners[(i + 1) % 3]);
        }
    }
}

/// Turns what the shell has drawn into limits, and wipes it.
void Occlusion::settle(const Footprint &footprint)
{
    for (int y = footprint.bottom; y < footprint.top; ++y) {
        const std::size_t row = static_cast<std::size_t>(y) * m_columns;
        for (std::size_t cell = row + footprint.left; cell < row + footprint.right; ++cell) {
            const float limit = std::exchange(m_centers[cell], Far) + MaxSinking;
            const float rim = std::exchange(m_rims[cell], Far);
            m_limits[cell] = std::min(m_limits[cell], rim > limit ? limit : Far);
        }
    }
}

/// Draws a face's depth at the cells' centres.
inline void Occlusion::cover(Point a, Point b, Point c)
{
    const Point low = lowest(a, lowest(b, c));
    const Point high = highest(a, highest(b, c));
    const int left = cellAt(low.x() + 0.5F, m_columns);
    const int right = cellAt(high.x() + 0.5F, m_columns);
    const int bottom = cellAt(low.y() + 0.5F, m_rows);
    const int top = cellAt(high.y() + 0.5F, m_rows);
    if (left == right || bottom == top)
        return;

    const Point u = b - a;
    const Point v = c - a;
    const float perArea = 1 / (u.x() * v.y() - u.y() * v.x());
    const QVector2D perU = QVector2D(v.y(), -v.x()) * perArea;
    const QVector2D perV = QVector2D(-u.y(), u.x()) * perArea;
    for (int x = left; x < right; x += Lanes) {
        const float start = static_cast<float>(x) + 0.5F - a.x();
        for (int y = bottom; y < top; ++y) {
            float *centers = &m_centers[static_cast<std::size_t>(y) * m_columns + x];
            const float up = static_cast<float>(y) + 0.5F - a.y();
#pragma GCC unroll 1
            for (int lane = 0; lane < Lanes; ++lane) {
                const float across = start + static_cast<float>(lane);
                const float alongU = across * perU.x() + up * perU.y();
                const float alongV = across * perV.x() + up * perV.y();
                const float depth = a.z() + alongU * u.z() + alongV * v.z();
                const bool inside =
                    (alongU >= 0) & (alongV >= 0) & (alongU + alongV <= 1) & (x + lane < right);
                centers[lane] = std::min(centers[lane], inside ? depth : Far);
            }
        }
    }
}

/// Marks the cells that a rim may cross, in pieces so short that each touches two columns and two rows at
/// most.
inline void Occlusion::cut(Point from, Point to)
{
    const Point along = to - from;
    const int pieces =
        1 + static_cast<int>(std::max(std::abs(along.x()), std::abs(along.y())) / (1 - 3 * Slack));
    const Point step = along / static_cast<float>(pieces);
    const Point low = from + lowest(step, {}) - Point(Slack, Slack, 0);
    const Point high = from + highest(step, {}) + Point(Slack, Slack, 0);
    for (int piece = 0; piece < pieces; ++piece) {
        const Point shift = static_cast<float>(piece) * step;
        const float nearest = low.z() + shift.z();
        const int left = cellAt(low.x() + shift.x(), m_columns - 1);
        const int right = cellAt(high.x() + shift.x(), m_columns - 1);
        for (const float y : {low.y(), high.y()}) {
            float *rims = &m_rims[static_cast<std::size_t>(cellAt(y + shift.y(), m_rows - 1)) * m_columns];
            rims[left] = std::min(rims[left], nearest);
            rims[right] = std::min(rims[right], nearest);
        }
    }
}

} // namespace viewfit
