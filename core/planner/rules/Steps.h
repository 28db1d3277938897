#pragma once

#include "planner/policy/Policy.h"
#include "planner/rules/Plan.h"

namespace viewfit {

/// Turns a growing input into a rung, from 0 (coarsest) to top() (finest), with hysteresis.
class Steps
{
public:
    struct Choice
    {
        int rung = 0;
        Reason reason;
    };

    /// Rung 0 is tier 2.
    static Steps forTier(const Policy &policy);
    /// Rung 0 is the largest cell, and the top rung the full mesh.
    static Steps forMesh(const Policy &policy);
    /// Rung n is the smallest square doubled n times.
    static Steps forShadow(const Policy &policy);
    /// A rung is an index into the policy's floor scales.
    static Steps forFloor(const Policy &policy);

    int top() const { return m_thresholds.size(); }
    /// Threshold n lies between rungs n and n + 1.
    const Ladder &thresholds() const { return m_thresholds; }

    /// Returns the rung that the input takes with no hysteresis.
    int rungAt(double input) const;
    /// Keeps `previous` until the input leaves its band.
    Choice choose(double input, std::optional<int> previous) const;
    /// Returns the reason for standing on `rung` at this input.
    Reason reasonFor(int rung, double input) const;

private:
    /// Says which rung an input takes when it equals a threshold.
    enum class Tie : std::uint8_t { Finer, Coarser };

    Steps(const Ladder &thresholds, Tie tie, double hysteresis);

    Ladder m_thresholds;
    Tie m_tie;
    double m_hysteresis;
};

} // namespace viewfit
