#include "planner/governor/LeverSearch.h"

#include <cmath>

namespace viewfit {
namespace {

/// Returns the lever with the greatest loss, or with the least, among those that qualify.
std::optional<std::size_t> pickLever(const StepLosses &losses, auto isBefore, auto qualifies)
{
    std::optional<std::size_t> picked;
    for (std::size_t lever = 0; lever < LeverSteps::Count; ++lever) {
        if (qualifies(lever) && (!picked || isBefore(losses[lever], losses[*picked])))
            picked = lever;
    }
    return picked;
}

} // namespace

std::optional<LeverSteps> LeverSearch::shed(const GovernorContext &context, const LeverSteps &steps,
                                            Need need)
{
    if (m_phase != Phase::Resting || steps == context.room)
        return std::nullopt;
    const auto pays = [&](std::size_t lever) {
        return steps.of[lever] > 0 && steps.of[lever] < context.room.of[lever]
               && steps.of[lever] + 1 != m_spent.of[lever];
    };
    if (const auto lever = pickLever(context.losses, std::less(), pays); lever && need != Need::Blurred) {
        LeverSteps lower = steps;
        ++lower.of[*lever];
        return lower;
    }
    if (m_untilShedding > Milliseconds{} && (need != Need::Stuck || m_endedLate))
        return std::nullopt;

    m_phase = steps.total() > 0 ? Phase::LeverByLever : Phase::AllAtOnce;
    m_needed = m_spent = {};
    m_untilShedding = Milliseconds(std::ldexp(context.policy.futileRecheckMs, m_rounds));
    m_rounds = std::min(m_rounds + 1, MostDoublings);
    m_rechecks = 0;
    return context.room;
}

std::optional<LeverSteps> LeverSearch::restore(const GovernorContext &context, const LeverSteps &steps,
                                               bool isLate)
{
    if (m_phase == Phase::Resting) {
        if (m_untilRestoring > Milliseconds{} || steps.total() == 0)
            return std::nullopt;
        m_phase = Phase::StepByStep;
        m_needed = {};
        m_rechecks = std::min(m_rechecks + 1, MostDoublings);
    }
    const auto least = [&](std::size_t lever) {
        return std::max(m_needed.of[lever], context.leastSteps.of[lever]);
    };
    const auto lever = pickLever(context.losses, std::greater_equal(),
                                 [&](std::size_t each) { return steps.of[each] > least(each); });
    if (!lever) {
        rest(context.policy, isLate);
        return std::nullopt;
    }
    if (m_phase == Phase::AllAtOnce)
        return steps.within(context.leastSteps);
    LeverSteps higher = steps;
    const bool isUntried = m_phase == Phase::LeverByLever && m_needed.of[*lever] == 0;
    higher.of[*lever] = isUntried ? least(*lever) : static_cast<std::uint8_t>(steps.of[*lever] - 1);
    return higher;
}

void LeverSearch::follow(const GovernorContext &context, const Probe &probe, bool gained)
{
    const bool undone = probe.verdict == Probe::Verdict::Undone;
    if (m_phase == Phase::Resting) {
        m_untilRestoring = std::max(m_untilRestoring, Milliseconds(context.policy.longestRecheckMs));
        for (std::size_t lever = 0; undone && lever < LeverSteps::Count; ++lever) {
            if (probe.toSteps.of[lever] > probe.fromSteps.of[lever])
                m_spent.of[lever] = probe.toSteps.of[lever];
        }
    } else if (!probe.isStepUp()) {
        m_phase = gained ? Phase::LeverByLever : m_phase;
    } else if (undone && m_phase == Phase::AllAtOnce) {
        m_phase = Phase::LeverByLever;
    } else if (undone) {
        for (std::size_t lever = 0; lever < LeverSteps::Count; ++lever) {
            if (probe.toSteps.of[lever] < probe.fromSteps.of[lever])
                m_needed.of[lever] = static_cast<std::uint8_t>(probe.toSteps.of[lever] + 1);
        }
    }
}

void LeverSearch::wait(Milliseconds elapsed)
{
    m_untilShedding = std::max(m_untilShedding - elapsed, Milliseconds{});
    m_untilRestoring = std::max(m_untilRestoring - elapsed, Milliseconds{});
}

void LeverSearch::rest(const Policy &policy, bool isLate)
{
    m_phase = Phase::Resting;
    m_endedLate = isLate;
    m_untilRestoring = Milliseconds(std::min(std::ldexp(policy.longestRecheckMs, m_rechecks),
                                             std::max(policy.futileRecheckMs / 2, policy.longestRecheckMs)));
}

} // namespace viewfit
