#pragma once

#include "planner/policy/Policy.h"
#include "planner/policy/Units.h"

namespace viewfit {

/// A GPU cannot go on taking longer over each frame than the frames are apart. A timer that says so is not
/// believed again in this run.
class TimerCheck
{
public:
    /// `longestInterval` is that of the last few frames, since a reading comes late.
    void add(const Policy &policy, Milliseconds reading, Milliseconds longestInterval)
    {
        if (policy.timerTolerance > 0 && isTrusted())
            m_doubts =
                std::max(m_doubts + (reading > (1 + policy.timerTolerance) * longestInterval ? 1 : -1), 0);
    }

    bool isTrusted() const { return m_doubts < MostDoubts; }

    /// See Run::eachField().
    void eachField(auto &field) { field("doubts", m_doubts, 0, MostDoubts); }

private:
    static constexpr int MostDoubts = 6;

    int m_doubts = 0; ///< The impossible readings lead the possible ones by this many.
};

} // namespace viewfit
