#include "planner/governor/StallFilter.h"

namespace viewfit {

bool StallFilter::isStall(const Policy &policy, Milliseconds interval)
{
    const bool stall = interval > Milliseconds(policy.stallMs) && interval > policy.stallFactor * median();
    m_recent[m_seen++ % m_recent.size()] = interval;
    return stall;
}

Milliseconds StallFilter::median() const
{
    if (m_seen == 0)
        return {};
    // Slots not yet filled hold zero, so they sort to the front.
    auto sorted = m_recent;
    std::ranges::sort(sorted);
    const auto filled = std::span(sorted).last(std::min(m_seen, sorted.size()));
    return (filled[(filled.size() - 1) / 2] + filled[filled.size() / 2]) / 2;
}

} // namespace viewfit
