#pragma once

#include "planner/policy/Policy.h"
#include "planner/policy/Units.h"

namespace viewfit {

/// Tells a one-off stall from load. Stalls enter the median too, so a steady slow rate soon counts as load.
class StallFilter
{
public:
    /// Takes each interval once, in order.
    bool isStall(const Policy &policy, Milliseconds interval);

    /// Returns the longest of the last few intervals.
    Milliseconds longest() const { return std::ranges::max(m_recent); }

    /// See Run::eachField().
    void eachField(auto &field)
    {
        field("recentMs", m_recent);
        field("seen", m_seen);
    }

private:
    Milliseconds median() const;

    std::array<Milliseconds, 4> m_recent{};
    std::size_t m_seen = 0;
};

} // namespace viewfit
