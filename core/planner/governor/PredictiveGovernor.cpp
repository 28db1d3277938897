#include "planner/governor/PredictiveGovernor.h"

#include <utility>

namespace viewfit {
namespace {

constexpr double OnTime = 0.995; ///< From this share of the rate, no frame of a window was late.

bool isFull(const Policy &policy, const Tally &tally)
{
    return tally.sum.frames >= policy.windowFrames && tally.sum.elapsed >= Milliseconds(policy.windowMs);
}

/// Returns the share of the target rate that was reached, whatever held the frames up. Unlike the density,
/// other levers can relieve the main thread too.
double rateShareOf(const GovernorContext &context, const Reading &reading)
{
    return std::min(context.budget() / reading.interval, 1.0);
}

/// Tells whether the second cost is under the first by more than noise.
bool isClearlyLess(std::optional<Milliseconds> cost, std::optional<Milliseconds> than)
{
    return cost && than && *cost < 0.88 * *than;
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
        return probe->movesLevers() ? judgeLevers(context, *probe) : judge(context, *probe);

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

bool PredictiveGovernor::isForecasting(const GovernorContext &context, const Tally &tally) const
{
    return context.trustsTimer && !m_timerMisses && tally.hasHonestTimer();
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

    const bool helped = share >= policy.stepUpShare || share > m_heldShare * (1 + policy.probeGain);
    const bool checksCap =
        m_capChecked && probe.trigger == Probe::Trigger::Slow && isForecasting(context, m_window);
    m_timerMisses = m_timerMisses || (checksCap && helped);
    // A forecast rests on more than these few frames, so it takes a decisive loss to overturn one.
    const bool forecasting = isForecasting(context, m_window);
    const bool kept = lead > (forecasting && !checksCap ? -decisive * m_heldShare : Milliseconds{});
    const Probe settled = settle(probe, kept);
    if (!probe.isStepUp())
        m_futileProbes = helped ? 0 : std::max(m_futileProbes, checksCap ? 2 : 1);
    m_onTimeFor = kept ? m_onTimeFor : Milliseconds{};
    m_status.undoneProbes = kept ? 0 : m_status.undoneProbes + 1;
    m_quiet = {};
    // There was room where there had been none, so the load has changed though the rate did not show it.
    if (kept && probe.trigger == Probe::Trigger::Recheck && share < policy.stepUpShare)
        endBackOff();

    if (forecasting && checksCap) {
        tryOrHold(context, std::nullopt, Probe::Trigger::Forecast);
    } else if (forecasting) {
        m_model.learn(context, m_window, probe.toScale);
        tryOrHold(context, forecast(context, m_window), Probe::Trigger::Forecast);
    } else {
        tryOrHold(context, m_search.follow(context, probe, m_window), Probe::Trigger::Search);
    }
    return settled;
}

std::optional<Probe> PredictiveGovernor::judgeLevers(const GovernorContext &context, Probe &probe)
{
    constexpr int SheddingFrames = 6; // Even the slowest shadow is redrawn within these.
    constexpr double RateNoise = 0.06;
    const Reading after = m_window.sum.mean();
    const double rate = rateShareOf(context, after);
    const double rateBefore = rateShareOf(context, probe.before);
    // Levers that have shown no gain are given back unless the rate clearly needs them. A lowered density
    // stands at the edge, where the rate is noisier.
    const double noise = m_scale < context.highestScale ? 4 * RateNoise : RateNoise;
    const double leastRate = m_levers.isUnproven() ? rateBefore - noise
                                                   : rateBefore * worthLeft(context.losses, probe.fromSteps)
                                                         / worthLeft(context.losses, probe.toSteps)
                                                         * (1 - context.policy.lateTolerance);
    const bool isLost =
        m_window.sum.elapsed * (leastRate - rate) > context.policy.decisiveFrames * context.budget();
    if (probe.isStepUp() ? !isLost && !isFull(context.policy, m_window)
                         : m_window.sum.frames < SheddingFrames)
        return std::nullopt;

    const bool forecasting = isForecasting(context, m_window);
    const bool isWorkBound = probe.before.work >= context.policy.workBoundShare * probe.before.interval;
    const bool gained = (isWorkBound && isClearlyLess(after.work, probe.before.work))
                        || (forecasting && isClearlyLess(after.gpu, probe.before.gpu))
                        || rate > rateBefore * (1 + 4 * RateNoise);
    const bool isFree = forecasting && !isLost && !isWorkBound && probe.before.gpu
                        && after.gpu < *probe.before.gpu * (1 + RateNoise);
    // With no timer, vsync can hide a gain until the density has fallen too.
    const bool kept =
        probe.isStepUp() ? rate >= leastRate || isFree : gained || (!forecasting && !isWorkBound);
    const Probe settled = settle(probe, kept);
    m_levers.follow(context, settled, gained);
    // No lever makes frames slower by going down, so the slump had only begun when it was measured.
    if (!kept && !settled.isStepUp() && rate < rateBefore) {
        m_held = after;
        m_heldShare = m_window.rateShare();
    }

    std::optional<double> scale;
    if (forecasting && (kept || !settled.isStepUp())) {
        if (kept)
            m_model.doubt();
        m_model.learn(context, m_window, m_scale);
        scale = forecast(context, m_window);
    } else if (!settled.isStepUp()) {
        scale = m_window.rateShare() < 1 - context.policy.lateTolerance
                    ? m_search.descend(context, m_scale, m_window)
                    : m_search.recheck(context, m_scale, 1);
    }
    tryOrHold(context, scale, forecasting ? Probe::Trigger::Forecast : Probe::Trigger::Search);
    return settled;
}

Probe PredictiveGovernor::settle(Probe &probe, bool kept)
{
    probe.after = m_window.sum.mean();
    probe.verdict = !kept              ? Probe::Verdict::Undone
                    : probe.isStepUp() ? Probe::Verdict::Raised
                                       : Probe::Verdict::Kept;
    if (kept) {
        m_held = *probe.after;
        m_heldShare = m_window.rateShare();
    } else {
        m_scale = probe.fromScale;
        m_steps = probe.fromSteps;
    }
    return probe;
}

/// Returns the scale that the cost model wants, as far as the frames agree.
std::optional<double> PredictiveGovernor::forecast(const GovernorContext &context, const Tally &tally) const
{
    const Policy &policy = context.policy;
    const auto scale = m_status.undoneProbes >= policy.maxUndoneProbes
                           ? std::nullopt
                           : m_model.betterScale(context, m_scale);
    if (policy.timerTolerance == 0 || scale > m_scale || m_heldShare < OnTime || tally.rateShare() < OnTime)
        return scale;
    // Frames that arrive on time outrank any timer. They are never lowered, and in the end they are raised.
    return m_onTimeFor > Milliseconds(policy.futileRecheckMs / 2)
               ? std::optional(m_scale * (1 + policy.climbStride))
               : std::nullopt;
}

bool PredictiveGovernor::isRecheckDue(const GovernorContext &context, const Tally &tally, bool eased)
{
    const Policy &policy = context.policy;
    const double share = tally.rateShare();
    // The odd late frame shows that the edge is right here, so there is less haste to look for it.
    const bool atEdge = share < 1 - policy.lateTolerance / 2 && share >= policy.stepUpShare;
    m_quiet += tally.sum.elapsed / (atEdge ? 4 : 1);
    const Milliseconds wait(std::min(std::ldexp(policy.recheckMs, m_backOffs), policy.longestRecheckMs));
    // With nothing to regain, a recheck could only blur the picture again, as under a hidden cap.
    const bool isFutile = m_futileProbes > 0 && m_scale >= context.highestScale;
    const Milliseconds futileWait(
        isFutile ? std::ldexp(policy.futileRecheckMs, std::min(m_futileProbes - 3, 0)) : 0);
    if (!eased && m_quiet < std::max(wait, futileWait))
        return false;
    m_model.doubt();
    m_status.undoneProbes = 0;
    m_backOffs += wait < Milliseconds(policy.longestRecheckMs) ? 1 : 0;
    m_futileProbes = isFutile ? std::min(m_futileProbes + 1, 3) : 0;
    m_quiet = {};
    return true;
}

void PredictiveGovernor::review(const GovernorContext &context, const Tally &tally, bool slump)
{
    const Policy &policy = context.policy;
    const double share = tally.rateShare();
    const Reading reading = tally.sum.mean();
    const bool forecasting = isForecasting(context, tally);
    // A timer that reads too much still tells when the load lifts.
    const bool timerFell = !context.trustsTimer && reading.gpu && m_held.gpu
                           && *reading.gpu * (1 + policy.loadChange) < *m_held.gpu;
    const bool eased = timerFell || share > m_heldShare * (1 + policy.loadChange);
    const bool changed = forecasting && m_model.learn(context, tally, m_scale);
    if (eased || changed) {
        endBackOff();
        m_levers.hasten();
    }
    if (share * (1 + policy.loadChange) < m_heldShare)
        m_futileProbes = 0;
    m_levers.wait(tally.sum.elapsed);
    m_onTimeFor = share >= OnTime && m_scale < 1 ? m_onTimeFor + tally.sum.elapsed : Milliseconds{};
    // A lowered density that gained nothing by falling further is next tried higher.
    const bool looksUp = policy.futileRecheckMs > 0 && m_futileProbes > 0 && m_scale < context.highestScale;
    const bool due = isRecheckDue(context, tally, eased);

    m_held = reading;
    const double expected = m_heldShare;
    m_heldShare = share;
    m_capChecked = m_capChecked && share < policy.stepUpShare;
    // A timer that reads too little looks like a cap, and one probe tells them apart.
    if (forecasting && policy.timerTolerance > 0 && !m_capChecked && m_model.suspectsCap()
        && share < policy.stepDownShare && m_levers.isResting()) {
        tryOrHold(context, m_search.descend(context, m_scale, tally), Probe::Trigger::Slow);
        m_capChecked = !m_status.pendingProbe() || !m_status.pendingProbe()->movesLevers();
    } else if (forecasting)
        tryOrHold(context, forecast(context, tally), Probe::Trigger::Forecast);
    else if (slump)
        tryOrHold(context, m_search.descend(context, m_scale, tally), Probe::Trigger::Slow);
    else
        tryOrHold(context, due ? m_search.recheck(context, m_scale, looksUp ? 1 : share) : std::nullopt,
                  Probe::Trigger::Recheck);
    if (!m_status.pendingProbe() && !slump)
        m_heldShare = std::max(expected, share);
}

/// `scale` is where the density is about to go, if anywhere.
std::optional<LeverSteps> PredictiveGovernor::proposeSteps(const GovernorContext &context,
                                                           std::optional<double> scale)
{
    using enum LeverSearch::Need;
    if (scale)
        return *scale < m_scale ? m_levers.shed(context, m_steps, Late) : std::nullopt;
    const double rate = rateShareOf(context, m_held);
    const bool isLate = rate < context.policy.stepUpShare;
    const bool isBlurred = m_scale < context.highestScale;
    const LeverSearch::Need need = rate < context.policy.stepDownShare + context.policy.probeGain ? Stuck
                                   : isLate                                                       ? Late
                                                                                                  : Blurred;
    if (const auto lower = isLate || isBlurred ? m_levers.shed(context, m_steps, need) : std::nullopt)
        return lower;
    // The density is more visible than any lever, so it comes back first.
    return isBlurred && m_levers.isResting() ? std::nullopt : m_levers.restore(context, m_steps, isLate);
}

void PredictiveGovernor::tryOrHold(const GovernorContext &context, std::optional<double> scale,
                                   Probe::Trigger trigger)
{
    const double next = std::clamp(std::round(100 * scale.value_or(m_scale)) / 100, context.lowestScale(),
                                   std::max(context.highestScale, context.lowestScale()));
    const bool scales = scale && context.range.bufferAt(next) != context.range.bufferAt(m_scale);
    m_steps = m_steps.within(context.room);
    const auto steps = proposeSteps(context, scales ? std::optional(next) : std::nullopt);
    const bool moves = scales || steps;
    if (moves || m_debt > context.policy.decisiveFrames * context.budget()) {
        m_debt = {};
        m_slump = {};
    }
    m_window = {};
    m_status.reading = m_held;
    if (moves) {
        Probe probe{.frame = context.nextFrame,
                    .fromScale = m_scale,
                    .toScale = steps ? m_scale : next,
                    .before = m_held,
                    .trigger = trigger,
                    .fromSteps = m_steps,
                    .toSteps = steps.value_or(m_steps)};
        if (steps)
            probe.trigger = probe.isStepUp() ? Probe::Trigger::Search : Probe::Trigger::Slow;
        m_status.probe = probe;
        m_status.state = GovernorState::Probing;
        m_scale = probe.toScale;
        m_steps = probe.toSteps;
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
        m_steps = probe->fromSteps;
        cutShort = *probe;
    }
    PredictiveGovernor fresh;
    fresh.m_scale = m_scale;
    fresh.m_steps = m_steps;
    fresh.m_status.probe = m_status.probe;
    *this = fresh;
    return cutShort;
}

void PredictiveGovernor::retry()
{
    endBackOff();
    m_levers.retry();
}

void PredictiveGovernor::endBackOff()
{
    m_futileProbes = 0;
    m_status.undoneProbes = 0;
    m_backOffs = 0;
}

} // namespace viewfit
