#pragma once

#include "asset/occlusion/CellGrid.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace viewfit {

/// Where one view looks its shadows up: for each of the sun's cells, the greatest depth at which any pixel
/// does. A caster that lies deeper, or in a cell where none does, can darken nothing that the view shows.
class Receivers
{
public:
    /// With MSAA, a face is shaded at the centres of pixels that it only grazes, and its place in the shadow
    /// map is carried on to there. Where that place moves by this many pixels' widths from one pixel to the
    /// next, the shaders take a corner's instead, so it never strays by more than half of this.
    static constexpr float SteepestLookup = 32;

    /// In world units.
    struct Lookup
    {
        float pixel;  ///< The longer side of the view's.
        float filter; ///< Between the shadow filter's taps, and at least a texel.
    };

    /// With nothing in it yet. None if the view shows the floor's edge, or what lies beyond.
    static std::optional<Receivers> between(const CellGrid::Viewpoint &camera, const CellGrid::Viewpoint &sun,
                                            Lookup lookup);

    /// A triangle that may show, in the camera's cells.
    void add(const std::array<QVector3D, 3> &corners);
    /// The floor, but for the boxes in the camera's cells that are hidden.
    void addFloor(const std::function<bool(const Bounds &)> &isHidden);
    /// Those of a copy of this.
    void add(const Receivers &other);

    /// By the sun's cell, and minus infinity where there is none.
    std::span<const float> depths() const { return m_depths; }

private:
    Receivers(const CellGrid::Viewpoint &camera, const CellGrid::Viewpoint &sun, Lookup lookup);

    /// Lookups at any place in this box, in the sun's cells.
    void mark(const Bounds &box);

    CellGrid m_camera;
    CellGrid m_sun;
    Affine m_toSun;   ///< From the camera's cells to the sun's.
    Affine m_toFloor; ///< Within the camera's cells, along its line of sight.
    float m_pixel;    ///< In the camera's cells.
    float m_filter;   ///< In the sun's, as is the next.
    float m_furthestStray;
    std::vector<float> m_depths;
};

} // namespace viewfit
