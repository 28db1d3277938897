#include "planner/rules/ShadowCadence.h"

#include <cmath>

namespace viewfit {

bool ShadowCadence::redraw(const Policy &policy, const Plan &plan, ShadowChange change, Milliseconds now)
{
    bool due = true;
    if (m_drawnAt && change == ShadowChange::None)
        due = isStale();
    else if (m_drawnAt && change == ShadowChange::Motion)
        due = ++m_framesBehind >= plan.shadowFrames || now - *m_drawnAt > Milliseconds(policy.shadowMaxAgeMs);

    if (due) {
        m_drawnAt = now;
        m_framesBehind = 0;
    }
    return due;
}

Seconds cosmeticTime(const Plan &plan, Seconds sceneTime)
{
    const Seconds interval = Milliseconds(plan.cosmeticMs);
    return plan.cosmeticMs > 0 ? std::floor(sceneTime / interval) * interval : sceneTime;
}

} // namespace viewfit
