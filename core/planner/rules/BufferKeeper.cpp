#include "planner/rules/BufferKeeper.h"

#include <cstdlib>

namespace viewfit {

PixelSize BufferKeeper::fit(const Policy &policy, PixelSize wanted, Milliseconds now)
{
    if (wanted != m_wanted) {
        m_wanted = wanted;
        m_restsAt = now + Milliseconds(policy.resizeRestMs);
    }
    const auto isNear = [&](int side, int allocated) {
        return std::abs(side - allocated) <= policy.resizeTolerance * allocated;
    };
    if (now >= m_restsAt || !isNear(wanted.width, m_allocated.width)
        || !isNear(wanted.height, m_allocated.height))
        m_allocated = wanted;
    return m_allocated;
}

std::optional<Milliseconds> BufferKeeper::deadline() const
{
    return m_allocated == m_wanted ? std::nullopt : std::optional(m_restsAt);
}

} // namespace viewfit
