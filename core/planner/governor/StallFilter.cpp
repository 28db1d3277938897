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
    // For so few, an insertion sort is the fastest and by far the least code.
    for (auto next = sorted.begin(); next != sorted.end(); ++next) {
        for (auto place = next; place != sorted.begin() && place[0] < place[-1]; --place)
            std::swap(place[0], place[-1]);
    }
    const auto filled = std::span(sorted).last(std::min(m_seen, sorted.size()));
    return (filled[(filled.size() - 1) / 2] + filled[filled.size() / 2]) / 2;
}

} // namespace viewfit
