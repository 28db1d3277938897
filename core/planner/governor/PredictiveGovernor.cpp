#include "planner/governor/PredictiveGovernor.h"

#include <utility>

namespace viewfit {
namespace {

bool isFull(const Policy &policy, const Tally &tally)
{
    return tally.sum.frames >= policy.windowFrames && tally.sum.elapsed >= Milliseconds(policy.windowMs);
}

} // namespace

std::optional<Probe> PredictiveGovernor::addFrame(const GovernorContext &context, Milliseconds interval,
                                                  Milliseconds work)
{
    std::shift_right(m_intervals.begin(), m_intervals.end(), 1);
    m_intervals.front() = interval;
    if (isHitch(context, work))
        return std::nullopt;
    const Milliseconds onTime = onTimePart(context, interval, work);
    m_window.addFrame(interval, work, onTime);
    if (Probe *probe = m_status.pendingProbe())
        return judge(context, *probe);

    if (isSlumping(context, interval, work, onTime))
        review(context, m_slump, true);
    else if (isFull(context.policy, m_window))
        review(context, m_window, false);
    return std::nullopt;
}

void PredictiveGovernor::addGpuTime(Milliseconds time)
{
    const bool isEcho = std::ranges::any_of(
        m_intervals, [time](Milliseconds interval) { return std::abs(time / interval - 1) < 0.005; });
    m_window.addGpuTime(time, isEcho);
    // Readings come two frames late, so the first two belong to the time before the slump.
    if (m_slump.sum.frames > 2)
        m_slump.addGpuTime(time, isEcho);
}

bool PredictiveGovernor::isHitch(const GovernorContext &context, Milliseconds work)
{
    const bool hitch = work > context.budget() && work > 2 * m_usualWork;
    m_usualWork += (work - m_usualWork) / 8;
    return hitch;
}

Milliseconds PredictiveGovernor::onTimePart(const GovernorContext &context, Milliseconds interval,
                                            Milliseconds work)
{
    m_slackCarries = m_slackCarries || interval < work;
    if (!m_slackCarries)
        return std::min(interval, std::max(context.budget(),
                                           std::ceil(work / context.refreshPeriod) * context.refreshPeriod));
    const Milliseconds allowed = m_slack + std::max(context.budget(), work);
    m_slack = work > context.refreshPeriod
                  ? std::clamp(allowed - interval, Milliseconds{}, context.refreshPeriod)
                  : Milliseconds{};
    return std::min(interval, allowed);
}

bool PredictiveGovernor::isSlumping(const GovernorContext &context, Milliseconds interval, Milliseconds work,
                                    Milliseconds onTime)
{
    const Policy &policy = context.policy;
    // A slow rate is an uneven one, so it gets more leeway. No one frame, however long, makes a slump.
    const double leeway = policy.lateTolerance + (1 - m_heldShare) * policy.loadChange;
    m_debt = std::max(Milliseconds{},
                      m_debt + std::min(m_heldShare * (1 - leeway) * interval - onTime, context.budget()));
    if (m_debt > Milliseconds{})
        m_slump.addFrame(interval, work, onTime);
    else
        m_slump = {};
    return m_debt > policy.decisiveFrames * context.budget();
}

std::optional<Probe> PredictiveGovernor::judge(const GovernorContext &context, Probe &probe)
{
    const Policy &policy = context.policy;
    const double share = m_window.rateShare();
    // The probe is ahead of staying put by this much time.
    const Milliseconds lead =
        m_window.sum.elapsed * (share - worth(m_heldShare, probe.fromScale / probe.toScale));
    const Milliseconds decisive = policy.decisiveFrames * context.budget();
    if (!isFull(policy, m_window)
        && (m_window.sum.frames < policy.windowFrames || std::chrono::abs(lead) < decisive))
        return std::nullopt;

    // A forecast rests on more than these few frames, so it takes a decisive loss to overturn one.
    const bool forecasting = m_window.hasHonestTimer();
    const bool kept = lead > (forecasting ? -decisive * m_heldShare : Milliseconds{});
    probe.after = m_window.sum.mean();
    probe.verdict = !kept              ? Probe::Verdict::Undone
                    : probe.isStepUp() ? Probe::Verdict::Raised
                                       : Probe::Verdict::Kept;
    const Probe settled = probe;
    if (kept) {
        m_held = *probe.after;
        m_heldShare = share;
    } else {
        m_scale = probe.fromScale;
    }
    m_status.undoneProbes = kept ? 0 : m_status.undoneProbes + 1;
    m_quiet = {};
    // There was room where there had been none, so the load has changed though the rate did not show it.
    if (kept && probe.trigger == Probe::Trigger::Recheck && share < policy.stepUpShare)
        retry();

    if (forecasting) {
        m_model.learn(context, m_window, probe.toScale);
        const bool stubborn = m_status.undoneProbes >= policy.maxUndoneProbes;
        tryOrHold(context, stubborn ? std::nullopt : m_model.betterScale(context, m_scale),
                  Probe::Trigger::Forecast);
    } else {
        tryOrHold(context, m_search.follow(context, probe, m_window), Probe::Trigger::Search);
    }
    return settled;
}

void PredictiveGovernor::review(const GovernorContext &context, const Tally &tally, bool slump)
{
    const Policy &policy = context.policy;
    const double share = tally.rateShare();
    const bool forecasting = tally.hasHonestTimer();
    const bool eased = share > m_heldShare * (1 + policy.loadChange);
    const bool changed = forecasting && m_model.learn(context, tally, m_scale);
    if (eased || changed)
        retry();

    // The odd late frame shows that the edge is right here, so there is less haste to look for it.
    const bool atEdge = share < 1 - policy.lateTolerance / 2 && share >= policy.stepUpShare;
    m_quiet += tally.sum.elapsed / (atEdge ? 4 : 1);
    const Milliseconds wait(std::min(std::ldexp(policy.recheckMs, m_backOffs), policy.longestRecheckMs));
    const bool due = eased || m_quiet >= wait;
    if (due) {
        m_model.doubt();
        m_status.undoneProbes = 0;
        m_backOffs += wait < Milliseconds(policy.longestRecheckMs) ? 1 : 0;
        m_quiet = {};
    }

    m_held = tally.sum.mean();
    const double expected = m_heldShare;
    m_heldShare = share;
    if (forecasting)
        tryOrHold(context,
                  m_status.undoneProbes >= policy.maxUndoneProbes ? std::nullopt
                                                                  : m_model.betterScale(context, m_scale),
                  Probe::Trigger::Forecast);
    else if (slump)
        tryOrHold(context, m_search.descend(context, m_scale, tally), Probe::Trigger::Slow);
    else
        tryOrHold(context, due ? m_search.recheck(context, m_scale, share) : std::nullopt,
                  Probe::Trigger::Recheck);
    if (!m_status.pendingProbe() && !slump)
        m_heldShare = std::max(expected, share);
}

void PredictiveGovernor::tryOrHold(const GovernorContext &context, std::optional<double> scale,
                                   Probe::Trigger trigger)
{
    const double next =
        std::clamp(std::round(100 * scale.value_or(m_scale)) / 100, context.lowestScale(), 1.0);
    const bool moves = scale && context.range.bufferAt(next) != context.range.bufferAt(m_scale);
    if (moves || m_debt > context.policy.decisiveFrames * context.budget()) {
        m_debt = {};
        m_slump = {};
    }
    m_window = {};
    m_status.reading = m_held;
    if (moves) {
        m_status.probe = Probe{.frame = context.nextFrame,
                               .fromScale = m_scale,
                               .toScale = next,
                               .before = m_held,
                               .trigger = trigger};
        m_status.state = GovernorState::Probing;
        m_scale = next;
    } else if (m_held.fps() >= context.policy.stepUpShare * context.targetFps) {
        m_status.state = GovernorState::FastEnough;
    } else if (m_scale <= context.lowestScale()) {
        m_status.state = GovernorState::AtLowest;
    } else {
        m_status.state = m_held.work >= context.policy.workBoundShare * m_held.interval
                             ? GovernorState::NotGpuBound
                             : GovernorState::BackedOff;
    }
}

std::optional<Probe> PredictiveGovernor::interrupt()
{
    std::optional<Probe> cutShort;
    if (Probe *probe = m_status.pendingProbe()) {
        probe->verdict = Probe::Verdict::Interrupted;
        m_scale = probe->fromScale;
        cutShort = *probe;
    }
    PredictiveGovernor fresh;
    fresh.m_scale = m_scale;
    fresh.m_status.probe = m_status.probe;
    *this = fresh;
    return cutShort;
}

void PredictiveGovernor::retry()
{
    m_status.undoneProbes = 0;
    m_backOffs = 0;
}

} // namespace viewfit
