#pragma once

#include "planner/policy/Policy.h"
#include "planner/rules/Plan.h"

namespace viewfit {

/// Says what has changed for the shadow since the frame before.
enum class ShadowChange : std::uint8_t {
    None,
    Motion, ///< Casters moved.
    Window, ///< The window, its texel size or the casting mesh changed, so the old map is of no use.
};

/// Decides which frames redraw the shadow map. Ask once a frame.
class ShadowCadence
{
public:
    bool redraw(const Policy &policy, const Plan &plan, ShadowChange change, Milliseconds now);

    /// Tells whether the map shows an earlier pose, and so is owed one more frame should motion stop.
    bool isStale() const { return m_framesBehind > 0; }

private:
    std::optional<Milliseconds> m_drawnAt;
    int m_framesBehind = 0;
};

/// Returns the time at which to pose cosmetic parts, such as a cape. It advances by the plan's interval.
Seconds cosmeticTime(const Plan &plan, Seconds sceneTime);

} // namespace viewfit
