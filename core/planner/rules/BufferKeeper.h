#pragma once

#include "planner/policy/Policy.h"
#include "planner/policy/Units.h"

namespace viewfit {

/// Applies the resize rule: while the canvas is being dragged, a buffer of nearly the right size is drawn
/// with the new aspect rather than reallocated.
class BufferKeeper
{
public:
    /// Returns the buffer to draw into, given the one that the plan wants.
    PixelSize fit(const Policy &policy, PixelSize wanted, Milliseconds now);

    /// Makes the next fit() exact.
    void release() { m_allocated = {}; }

    /// Returns the time at which a kept buffer gives way to the exact one.
    std::optional<Milliseconds> deadline() const;

    /// See Run::eachField().
    void eachField(auto &field)
    {
        field("allocated", m_allocated);
        field("wanted", m_wanted);
        field("restsAtMs", m_restsAt);
    }

private:
    PixelSize m_allocated;
    PixelSize m_wanted;
    Milliseconds m_restsAt{};
};

} // namespace viewfit
