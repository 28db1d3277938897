#include "planner/rules/MeshLodRule.h"

#include "planner/rules/LoadSteps.h"

#include <cassert>

namespace viewfit {

MeshLodRule::MeshLodRule(const Policy &policy, const Plan &plan, double focusDistance)
    : m_hysteresis(policy.hysteresis)
{
    assert(focusDistance >= 0);
    const Cause cause = plan.meshReason.cause;
    if (focusDistance == 0 || cause == Cause::Pinned || cause == Cause::CloseUp)
        m_cell = plan.meshCell.value_or(0);
    else
        m_cellPerUnit = policy.meshCellPixels * meshCoarsening(plan.steps)
                        / (plan.cssPerUnit * plan.pinch * focusDistance);
}

int MeshLodRule::choose(const Ladder &cells, double distance, double scale, std::optional<int> previous) const
{
    assert(distance >= 0 && scale > 0);
    const auto lodAt = [&](double share) { return coarsestWithin(cells, cellAt(share * distance) / scale); };
    // The band is in size on screen, as the plan's own are.
    const bool held =
        previous && lodAt(1 - m_hysteresis) <= *previous && *previous <= lodAt(1 + m_hysteresis);
    return held ? *previous : lodAt(1);
}

int MeshLodRule::coarsestWithin(const Ladder &cells, double cell)
{
    return static_cast<int>(std::upper_bound(cells.begin(), cells.end(), cell) - cells.begin());
}

} // namespace viewfit
