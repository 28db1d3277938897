#include "asset/occlusion/Occlusion.h"

#include <algorithm>
#include <cmath>

// Builds a function a second time, for processors with AVX2. Both round alike.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default")]]
#else
#define ALSO_FOR_AVX2
#endif

namespace viewfit {
namespace {

constexpr float Far = Bounds::Far;
constexpr float Slack = CellGrid::Slack;
/// From a cell's centre to its side, and the slack beyond.
constexpr float HalfCell = 0.5F + Slack;
/// Cells of a row that are worked on at once. The loops over them are written for the compiler to vectorise.
constexpr int Lanes = 8;
/// Columns and rows that a sheet must span to be worth drawing into the cells.
constexpr int LeastOccluder = 4;
/// Cells that a face's box must hold for its own outline to be worth testing.
constexpr int LeastLargeFace = 10;

/// Whether nothing can be said of the triangle with these two sides, and the cross product of their x and y:
/// it is so thin that a renderer's rounding could turn it over, so large that ours could, or not a number.
bool isDoubtful(QVector3D u, QVector3D v, float area)
{
    const float length = std::abs(u.x()) + std::abs(u.y()) + std::abs(v.x()) + std::abs(v.y());
    const bool sound = std::abs(area) > Slack / 4 * length && length < 4096;
    return !sound;
}

/// How far a face's depth can run on past its corners', at a sample that only rounding puts inside it.
float overshootOf(QVector3D normal)
{
    return lesser(Slack / 8 * (std::abs(normal.x()) + std::abs(normal.y())) / std::abs(normal.z()), Far);
}

/// A value that changes evenly across the cells of a footprint, which count from its corner.
struct Ramp
{
    float perColumn;
    float perRow;
    float first; ///< At the centre of that corner's cell.

    float at(float column, float row) const { return first + perColumn * column + perRow * row; }
};

/// A triangle that is not doubtful, laid over its footprint.
struct Stencil
{
    /// How far inside each edge a cell's centre is. The cell meets the edge if that is within a half of 0.
    std::array<Ramp, 3> edges{};
    Ramp depth{};
    float spread; ///< The most by which the depth within a cell differs from that.
    float columns;

    Stencil(const std::array<QVector3D, 3> &corners, QVector3D normal, const CellGrid::Footprint &footprint)
        : columns(static_cast<float>(footprint.right - footprint.left))
    {
        const QVector3D centre =
            QVector3D(QPoint(footprint.left, footprint.bottom)) + QVector3D(0.5F, 0.5F, 0);
        const auto ramp = [&](QVector3D from, float value, float perColumn, float perRow) {
            return Ramp{perColumn, perRow,
                        value + perColumn * (centre.x() - from.x()) + perRow * (centre.y() - from.y())};
        };
        for (std::size_t i = 0; i < 3; ++i) {
            const QVector3D along = corners[(i + 1) % 3] - corners[i];
            const float inwards = std::copysign(1 / (std::abs(along.x()) + std::abs(along.y())), normal.z());
            edges[i] = ramp(corners[i], 0, -along.y() * inwards, along.x() * inwards);
        }
        const QVector2D slope = normal.toVector2D() * (-1 / normal.z());
        depth = ramp(corners[0], corners[0].z(), slope.x(), slope.y());
        spread = HalfCell * (std::abs(slope.x()) + std::abs(slope.y()));
    }

    /// By the nearest edge. A lane beyond the footprint is well outside.
    float insideAt(float column, float row) const
    {
        return lesser(lesser(edges[0].at(column, row), edges[1].at(column, row)),
                      lesser(edges[2].at(column, row), columns - column - 1));
    }
};

} // namespace

void Occlusion::start(const Viewpoint &viewpoint, std::span<const float> limits)
{
    m_grid = CellGrid::of(viewpoint);
    m_seesBacks = viewpoint.seesBacks;
    const std::size_t cells = m_grid.cells() + Lanes;
    if (cells < m_limits.capacity() / 4) {
        m_limits = std::vector<float>();
        m_deepest = std::vector<float>();
    }
    m_limits.assign(limits.begin(), limits.end());
    m_limits.resize(cells, Far);
    m_deepest.resize(cells, -Far);
}

inline bool Occlusion::hides(CellGrid::Footprint footprint) const
{
    const auto [left, bottom, right, top, nearest] = footprint;
    for (int x = left; x < right; x += Lanes) {
        std::array<int, Lanes> shows{};
        for (int y = bottom; y < top; ++y) {
            const float *limits = &m_limits[m_grid.startOf(y) + x];
#pragma GCC unroll 1
            for (int lane = 0; lane < Lanes; ++lane)
                shows[lane] |= -(limits[lane] >= nearest) & -(x + lane < right);
        }
        if (shows != decltype(shows){})
            return false;
    }
    return true;
}

bool Occlusion::hides(const Bounds &box) const
{
    return hides(m_grid.footprintOf(box));
}

ALSO_FOR_AVX2 bool Occlusion::hides(const Triangle &triangle) const
{
    const auto &[a, b, c] = triangle.corners;
    CellGrid::Footprint footprint = m_grid.footprintOf(boxRound(a, b, c));
    footprint.nearest -= overshootOf(QVector3D::crossProduct(b - a, c - a));
    const auto [left, bottom, right, top, nearest] = footprint;
    if ((right - left) * (top - bottom) < LeastLargeFace)
        return hides(footprint);

    // Most that show do so at their middle.
    const QVector3D middle = (a + b + c) * (1.0F / 3);
    if (m_grid.holds(middle) && m_limits[m_grid.cellOf(middle)] >= middle.z())
        return false;
    return hides(footprint) || hidesLarge(triangle, footprint);
}

/// Tests it only in the cells that it reaches, and at the depth that it has there.
ALSO_FOR_AVX2 bool Occlusion::hidesLarge(const Triangle &triangle, CellGrid::Footprint footprint) const
{
    const auto [a, b, c] = triangle.corners;
    const auto [left, bottom, right, top, nearest] = footprint;
    const QVector3D normal = QVector3D::crossProduct(b - a, c - a);
    if (isDoubtful(b - a, c - a, normal.z()))
        return false;
    const Stencil stencil(triangle.corners, normal, footprint);
    for (int x = left; x < right; x += Lanes) {
        std::array<int, Lanes> shows{};
        for (int y = bottom; y < top; ++y) {
            const float *limits = &m_limits[m_grid.startOf(y) + x];
            const auto row = static_cast<float>(y - bottom);
#pragma GCC unroll 1
            for (int lane = 0; lane < Lanes; ++lane) {
                const auto column = static_cast<float>(x - left + lane);
                const float depth = greater(nearest, stencil.depth.at(column, row) - stencil.spread);
                shows[lane] |= -(lesser(limits[lane] - depth, stencil.insideAt(column, row) + HalfCell) >= 0);
            }
        }
        if (shows != decltype(shows){})
            return false;
    }
    return true;
}

void Occlusion::add(const Patchwork &patchwork, std::span<const Affine> bones, std::vector<Triangle> &shown)
{
    const std::size_t firstBone = m_bones.size();
    for (const Affine &bone : bones)
        m_bones.push_back(m_grid.toCells * bone);
    for (const Patchwork::Shell &shell : patchwork.shells) {
        const Bounds box = shell.posedBounds(std::span(m_bones).subspan(firstBone)).grown(Slack);
        if (!hides(box))
            m_placed.push_back({box, &shell, firstBone, &shown});
    }
}

void Occlusion::sift()
{
    std::ranges::stable_sort(m_placed, {}, [](const Placed &placed) { return placed.box.min.z(); });
    for (const auto &[box, shell, firstBone, shown] : m_placed) {
        if (hides(box))
            continue;
        pose(*shell, &m_bones[firstBone]);
        // Fronts first, since they hide most of the rest.
        for (const Facing facing : {Facing::Front, Facing::Back, Facing::Doubtful}) {
            for (std::uint32_t face = 0; face < shell->faces.size(); ++face) {
                if (m_faces[face].facing == facing && !m_faces[face].tried)
                    addSheet(*shell, face, *shown);
            }
        }
    }
    m_placed.clear();
    m_bones.clear();
}

void Occlusion::pose(const Patchwork::Shell &shell, const Affine *bones)
{
    m_points.resize(std::max(m_points.size(), shell.corners.size()));
    for (QVector3D *point = m_points.data(); const Patchwork::Corner &corner : shell.corners) {
        QVector3D posed = corner.weights[0] * bones[corner.joints[0]].map(corner.position);
        for (std::size_t i = 1; i < 4 && corner.weights[i] > 0; ++i)
            posed += corner.weights[i] * bones[corner.joints[i]].map(corner.position);
        *point++ = posed;
    }

    const Facing back = !shell.sealed && (shell.doubleSided || m_seesBacks) ? Facing::Back : Facing::Away;
    m_faces.resize(std::max(m_faces.size(), shell.faces.size()));
    for (FaceState *state = m_faces.data(); const Patchwork::Face &face : shell.faces) {
        const auto [a, b, c] = triangleOf(face).corners;
        const float area = QVector3D::crossProduct(b - a, c - a).z();
        *state++ = {isDoubtful(b - a, c - a, area) ? Facing::Doubtful
                    : area > 0                     ? Facing::Front
                                                   : back,
                    false};
    }
}

inline Occlusion::Triangle Occlusion::triangleOf(const Patchwork::Face &face) const
{
    return {{m_points[face.corners[0]], m_points[face.corners[1]], m_points[face.corners[2]]},
            face.firstIndex};
}

/// Notes which faces of the seed's sheet may show, and lets those hide others. A hidden one ends the sheet
/// with no rim, since the cells along that edge have nearer limits already.
void Occlusion::addSheet(const Patchwork::Shell &shell, std::uint32_t seed, std::vector<Triangle> &shown)
{
    const Facing facing = m_faces[seed].facing;
    Bounds box;
    m_rims.clear();
    m_faces[seed].tried = true;
    for (m_untried = {seed}; !m_untried.empty();) {
        const Patchwork::Face &face = shell.faces[m_untried.back()];
        m_untried.pop_back();
        const Triangle triangle = triangleOf(face);
        if (hides(triangle))
            continue;
        shown.push_back(triangle);
        const auto [low, high] = boxRound(triangle.corners[0], triangle.corners[1], triangle.corners[2]);
        box = {lowest(box.min, low), highest(box.max, high)};
        std::array<bool, 3> &rims = m_rims.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint32_t neighbour = face.neighbours[i];
            rims[i] = neighbour == Patchwork::Nobody || m_faces[neighbour].facing != facing;
            if (!rims[i] && !std::exchange(m_faces[neighbour].tried, true))
                m_untried.push_back(neighbour);
        }
    }

    if (m_rims.empty() || facing == Facing::Doubtful)
        return;
    const CellGrid::Footprint footprint = m_grid.footprintOf(box);
    if (std::min(footprint.right - footprint.left, footprint.top - footprint.bottom) < LeastOccluder)
        return;
    const std::span sheet = std::span(shown).last(m_rims.size());
    for (std::size_t i = 0; i < sheet.size(); ++i)
        cover(sheet[i], m_rims[i]);
    settle(footprint);
}

ALSO_FOR_AVX2 void Occlusion::cover(const Triangle &triangle, std::array<bool, 3> rims)
{
    const auto [a, b, c] = triangle.corners;
    const Bounds box = boxRound(a, b, c);
    const CellGrid::Footprint footprint = m_grid.footprintOf(box);
    const auto [left, bottom, right, top, nearest] = footprint;
    const QVector3D normal = QVector3D::crossProduct(b - a, c - a);
    const Stencil stencil(triangle.corners, normal, footprint);
    const float furthest = box.max.z() + overshootOf(normal);
    std::array<Ramp, 3> rimEdges = stencil.edges;
    for (std::size_t i = 0; i < 3; ++i)
        rimEdges[i].first += rims[i] ? 0 : Far;
    for (int x = left; x < right; x += Lanes) {
        for (int y = bottom; y < top; ++y) {
            float *deepest = &m_deepest[m_grid.startOf(y) + x];
            const auto row = static_cast<float>(y - bottom);
#pragma GCC unroll 1
            for (int lane = 0; lane < Lanes; ++lane) {
                const auto column = static_cast<float>(x - left + lane);
                const float inside = stencil.insideAt(column, row);
                const float toRim = lesser(rimEdges[0].at(column, row),
                                           lesser(rimEdges[1].at(column, row), rimEdges[2].at(column, row)));
                const float depth = lesser(furthest, stencil.depth.at(column, row) + stencil.spread);
                // A rim reaches further than a face, so that no rounding leaves a touched cell without its
                // rim.
                const float byFace = inside >= -HalfCell ? depth : -Far;
                const float byRim = greater(toRim, -inside) <= HalfCell + Slack ? Far : -Far;
                deepest[lane] = greater(deepest[lane], greater(byFace, byRim));
            }
        }
    }
}

/// Turns what the sheet has drawn into limits, and wipes it.
ALSO_FOR_AVX2 void Occlusion::settle(const CellGrid::Footprint &footprint)
{
    for (int y = footprint.bottom; y < footprint.top; ++y) {
        const std::size_t row = m_grid.startOf(y);
        for (std::size_t cell = row + footprint.left; cell < row + footprint.right; ++cell) {
            const float deepest = std::exchange(m_deepest[cell], -Far);
            m_limits[cell] = std::min(m_limits[cell], deepest > -Far ? deepest + Slack : Far);
        }
    }
}

} // namespace viewfit
