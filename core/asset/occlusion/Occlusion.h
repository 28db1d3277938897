#pragma once

#include "asset/occlusion/CellGrid.h"
#include "asset/occlusion/Patchwork.h"

namespace viewfit {

/// Proves triangles hidden from an orthographic camera, wherever a renderer puts its samples.
///
/// It lays square cells over the view, and keeps for each a depth behind which nothing in it can be seen. A
/// sheet is a run of neighbouring faces that all look one way, and a rim is an edge at which it ends or folds
/// over. A sheet that touches a cell, with no rim in it, covers all of it. The greatest depth that the sheet
/// has there is then such a limit.
class Occlusion
{
public:
    using Viewpoint = CellGrid::Viewpoint;

    struct Triangle
    {
        std::array<QVector3D, 3> corners; ///< In cells.
        std::uint32_t firstIndex;         ///< In the mesh.
    };

    /// Forgets all that was added, and gives back the memory of a much larger view. With `limits`, by cell,
    /// what lies deeper than those counts as hidden from the start.
    void start(const Viewpoint &viewpoint, std::span<const float> limits = {});

    /// One copy, whose `shown` must last until sift().
    void add(const Patchwork &patchwork, std::span<const Affine> bones, std::vector<Triangle> &shown);
    /// Goes through the shells of those copies, the nearest first. Each appends the triangles that nothing
    /// before it hides to its copy's `shown`, in no order, and then hides others itself.
    void sift();

    /// By all that has been sifted. The box is in cells.
    bool hides(const Bounds &box) const;
    bool hides(const Triangle &triangle) const;

private:
    enum class Facing : std::uint8_t {
        Front,
        Back,
        Doubtful, ///< It may show, but hides nothing.
        Away,     ///< A back that is not drawn.
    };

    struct FaceState
    {
        Facing facing;
        bool tried;
    };

    /// A copy's shell.
    struct Placed
    {
        Bounds box;
        const Patchwork::Shell *shell;
        std::size_t firstBone;
        std::vector<Triangle> *shown;
    };

    bool hides(CellGrid::Footprint footprint) const;
    bool hidesLarge(const Triangle &triangle, CellGrid::Footprint footprint) const;

    void pose(const Patchwork::Shell &shell, const Affine *bones);
    Triangle triangleOf(const Patchwork::Face &face) const;
    void addSheet(const Patchwork::Shell &shell, std::uint32_t seed, std::vector<Triangle> &shown);
    void cover(const Triangle &triangle, std::array<bool, 3> rims);
    void settle(const CellGrid::Footprint &footprint);

    CellGrid m_grid;
    bool m_seesBacks = false;
    std::vector<float> m_limits; ///< By cell.

    std::vector<Affine> m_bones; ///< Into cells.
    std::vector<Placed> m_placed;
    // For the shell in hand.
    std::vector<QVector3D> m_points;
    std::vector<FaceState> m_faces;
    // For the sheet in hand.
    std::vector<std::uint32_t> m_untried;
    std::vector<std::array<bool, 3>> m_rims; ///< For each of its faces that may show, by edge.
    std::vector<float> m_deepest; ///< By cell. Infinite at a rim, and minus that where it does not reach.
};

} // namespace viewfit
