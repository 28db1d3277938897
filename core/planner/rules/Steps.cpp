#include "planner/rules/Steps.h"

#include <numbers>

namespace viewfit {

Steps::Steps(const Ladder &thresholds, Tie tie, double hysteresis)
    : m_thresholds(thresholds), m_tie(tie), m_hysteresis(hysteresis)
{
}

Steps Steps::forTier(const Policy &policy)
{
    return {{policy.tier1Height, policy.tier0Height}, Tie::Finer, policy.hysteresis};
}

Steps Steps::forMesh(const Policy &policy)
{
    Ladder thresholds;
    for (const double cell : policy.meshCells)
        thresholds.insert(policy.meshCellPixels / cell);
    return {thresholds, Tie::Coarser, policy.hysteresis};
}

Steps Steps::forShadow(const Policy &policy)
{
    Ladder thresholds;
    for (int square = policy.minShadowSquare; square < policy.maxShadowSquare; square *= 2)
        thresholds.insert(square * std::numbers::sqrt2); // This is halfway to the next, in log space.
    return {thresholds, Tie::Finer, policy.hysteresis};
}

Steps Steps::forFloor(const Policy &policy)
{
    Ladder thresholds;
    for (int i = 0; i + 1 < policy.floorScales.size(); ++i)
        thresholds.insert(policy.floorTexelsPerUnit * policy.floorScales[i]);
    return {thresholds, Tie::Coarser, policy.hysteresis};
}

int Steps::rungAt(double input) const
{
    // An input that equals a threshold on paper may miss it by a rounding error.
    constexpr double RoundingGuard = 1e-12;
    return m_thresholds.countBelow(input * (m_tie == Tie::Finer ? 1 + RoundingGuard : 1 - RoundingGuard));
}

Steps::Choice Steps::choose(double input, std::optional<int> previous) const
{
    const bool held = previous && rungAt(input / (1 + m_hysteresis)) <= *previous
                      && *previous <= rungAt(input / (1 - m_hysteresis));
    const int rung = held ? *previous : rungAt(input);
    return {rung, reasonFor(rung, input)};
}

Reason Steps::reasonFor(int rung, double input) const
{
    Reason reason{.cause = rung == rungAt(input) ? Cause::Rule : Cause::Held, .input = input};
    if (rung < top())
        reason.finerAt = m_thresholds[rung] * (1 + m_hysteresis);
    if (rung > 0)
        reason.coarserAt = m_thresholds[rung - 1] * (1 - m_hysteresis);
    return reason;
}

} // namespace viewfit
