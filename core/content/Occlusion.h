#pragma once

#include "content/Patchwork.h"

#include <QRectF>

namespace viewfit {

/// Proves triangles hidden from an orthographic camera, wherever a renderer puts its samples.
///
/// It lays square cells over the view, and keeps for each a depth behind which nothing in it can be seen. A
/// shell gives a cell such a depth if it covers the cell's centre, and none of its rims crosses the cell near
/// that depth. Its surface then runs on unbroken to the cell's edges, and sinks no faster than its steepest
/// face. A rim is an edge at which the shell ends, folds over or turns too steep.
class Occlusion
{
public:
    struct Viewpoint
    {
        Affine view;    ///< From the world to right, up, and towards the viewer.
        QRectF rect;    ///< What it shows, along those axes.
        float cellSize; ///< In world units, and at least a pixel.
        bool seesBacks; ///< Of single-sided materials too, as the sun does. Nobody sees a sealed shell's.
    };

    /// Forgets all that was added, and gives back the memory of a much larger view.
    void start(const Viewpoint &viewpoint);

    /// Lets one copy hide what is behind it, and returns the first index of each of its own triangles that
    /// may show, in no order. Add the nearest copies first. The result lasts until the next call.
    std::span<const std::uint32_t> add(const Patchwork &patchwork, std::span<const Affine> bones);

private:
    /// In cells: from the view's corner, and away from the viewer.
    using Point = QVector3D;
    enum class Facing : std::uint8_t { Front, Back, Neither }; ///< The last for a face that hides nothing.

    /// The cells that something touches, up to but not including `right` and `top`, and its least depth.
    struct Footprint
    {
        int left, bottom, right, top;
        float nearest;
    };

    /// A face that nothing before its own shell hides.
    struct Candidate
    {
        std::array<Point, 3> corners;
        const Patchwork::Face *face;
    };

    Footprint footprintOf(Point low, Point high) const;
    bool hides(const Footprint &footprint) const;
    bool hides(Point a, Point b, Point c) const;

    void place(const Patchwork::Shell &shell);
    void occludeWith(const Patchwork::Shell &shell, std::span<const Candidate> faces);
    void settle(const Footprint &footprint);
    void cover(Point a, Point b, Point c);
    void cut(Point from, Point to);

    Affine m_toCells;
    bool m_seesBacks = false;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<float> m_limits; ///< By cell.
    // By cell, for the shell in hand: its depth at the centre, and that of its nearest rim.
    std::vector<float> m_centers;
    std::vector<float> m_rims;
    std::vector<Point> m_points;   ///< By its corner.
    std::vector<Facing> m_facings; ///< By its face.

    // For the copy in hand.
    std::vector<Affine> m_bones;
    std::vector<Candidate> m_candidates;
    std::vector<std::uint32_t> m_visible;
};

} // namespace viewfit
