#pragma once

#include "planner/governor/GovernorContext.h"
#include "planner/governor/Probe.h"

namespace viewfit {

/// Finds which levers besides the density pay, with no model of what they cost. A round sheds them all in one
/// probe, and once the density has settled it gives them back, the most visible first. A lever that cannot be
/// given back is one that pays. Each call gives the next steps to try, or nothing.
class LeverSearch
{
public:
    enum class Need : std::uint8_t {
        Late,    ///< Frames are a little late, or the density is about to fall.
        Stuck,   ///< Frames are far too late, and a lower density is no help.
        Blurred, ///< Frames are on time, at a lowered density.
    };

    std::optional<LeverSteps> shed(const GovernorContext &context, const LeverSteps &steps, Need need);
    /// Call it when the density rests.
    std::optional<LeverSteps> restore(const GovernorContext &context, const LeverSteps &steps, bool isLate);

    /// `gained` says whether a probe that shed levers made frames cheaper.
    void follow(const GovernorContext &context, const Probe &probe, bool gained);

    /// Takes in drawing time at rest.
    void wait(Milliseconds elapsed);
    /// Call it when the load has changed.
    void hasten()
    {
        m_untilRestoring = {};
        m_spent = {};
    }
    void retry() { m_untilShedding = m_untilRestoring = {}; }

    bool isResting() const { return m_phase == Phase::Resting; }
    /// Tells whether nothing so far shows that the levers which are shed pay.
    bool isUnproven() const { return m_phase == Phase::AllAtOnce; }

    /// See Run::eachField().
    void eachField(auto &field)
    {
        auto phase = static_cast<int>(m_phase);
        field("phase", phase, 0, static_cast<int>(Phase::StepByStep));
        m_phase = static_cast<Phase>(phase);
        field("needed", m_needed);
        field("spent", m_spent);
        field("untilSheddingMs", m_untilShedding);
        field("untilRestoringMs", m_untilRestoring);
        field("rounds", m_rounds, 0, MostDoublings);
        field("rechecks", m_rechecks, 0, MostDoublings);
        field("endedLate", m_endedLate);
    }

private:
    static constexpr int MostDoublings = 4;

    enum class Phase : std::uint8_t { Resting, AllAtOnce, LeverByLever, StepByStep };

    void rest(const Policy &policy, bool isLate);

    Phase m_phase = Phase::Resting;
    LeverSteps m_needed; ///< Fewer steps than these have made frames late.
    LeverSteps
        m_spent; ///< A lever has gained nothing by going down to these steps. It has 0 until that happens.
    Milliseconds m_untilShedding{};
    Milliseconds m_untilRestoring{};
    int m_rounds = 0; ///< Each round doubles the wait for the next, and so does each recheck that fails.
    int m_rechecks = 0;
    bool m_endedLate = false; ///< The last round did not bring the frames on time.
};

} // namespace viewfit
