#pragma once

#include "planner/policy/Policy.h"
#include "planner/rules/Plan.h"

namespace viewfit {

/// Chooses a mesh's LOD from its distance. A mesh's LODs are given by their cells, in its own units: LOD 0 is
/// the full mesh, and LOD n has dropped only detail smaller than `cells[n - 1]`.
class MeshLodRule
{
public:
    /// Keeps every triangle.
    MeshLodRule() = default;
    /// `focusDistance` is how far from the eye a world unit spans the plan's `cssPerUnit`. It is 0 for an
    /// orthographic camera, under which the plan's one cell serves at every distance. The policy must have
    /// the plan's profiles applied.
    MeshLodRule(const Policy &policy, const Plan &plan, double focusDistance);

    bool followsDistance() const { return m_cellPerUnit > 0; }
    bool keepsEveryTriangle() const { return m_cell == 0 && m_cellPerUnit == 0; }
    /// Returns the largest cell, in world units, that may be drawn so far from the eye.
    double cellAt(double distance) const { return m_cell + m_cellPerUnit * distance; }

    /// Keeps the `previous` LOD until the distance leaves its hysteresis band. `scale` is the world units in
    /// one of the mesh's own, and must be positive.
    int choose(const Ladder &cells, double distance, double scale = 1,
               std::optional<int> previous = {}) const;

    /// Returns the coarsest LOD that drops no detail larger than `cell`.
    static int coarsestWithin(const Ladder &cells, double cell);

private:
    double m_cell = 0;
    double m_cellPerUnit = 0;
    double m_hysteresis = 0;
};

} // namespace viewfit
