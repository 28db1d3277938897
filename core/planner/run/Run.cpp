#include "planner/run/Run.h"

#include <limits>
#include <utility>

namespace viewfit {
namespace {

std::optional<Milliseconds> earliest(std::optional<Milliseconds> a, std::optional<Milliseconds> b)
{
    return a && (!b || *a < *b) ? a : b;
}

/// Returns the bit for a frame among those stepped lately, or 0 for any other.
std::uint64_t frameBit(std::int64_t frame, std::int64_t nextFrame)
{
    const std::int64_t age = nextFrame - 1 - frame;
    return age >= 0 && age < std::numeric_limits<std::uint64_t>::digits ? std::uint64_t{1} << age : 0;
}

} // namespace

Run::Run(const Policy &policy, GovernorKind governor) : m_planner(policy)
{
    restartGovernor(governor);
}

double Run::governedScale() const
{
    return std::visit([](const auto &governor) { return governor.scale(); }, m_governor);
}

LeverSteps Run::governedSteps() const
{
    return std::visit([](const auto &governor) { return governor.steps(); }, m_governor)
        .within(m_planner.room());
}

void Run::retry()
{
    std::visit([](auto &governor) { governor.retry(); }, m_governor);
}

void Run::restartGovernor(GovernorKind kind)
{
    m_governor = kind == GovernorKind::Classic ? Governor(ClassicGovernor()) : Governor(PredictiveGovernor());
    m_stalls = {};
    m_timerCheck = {};
    m_ceiling.reset();
    m_settledProbe.reset();
    m_steadyFrom = m_nextFrame + 1;
}

void Run::restart(const Policy &policy)
{
    Run fresh(policy);
    fresh.m_pacer = m_pacer;
    fresh.m_nextFrame = m_nextFrame;
    fresh.restartGovernor(governorKind());
    *this = fresh;
}

void Run::retune(const Policy &policy)
{
    if (policy.governor != this->policy().governor)
        restartGovernor(policy.governor);
    m_planner = Planner(policy);
    interruptGovernor();
}

void Run::interruptGovernor()
{
    if (auto probe = std::visit([](auto &governor) { return governor.interrupt(); }, m_governor);
        probe && !m_settledProbe)
        m_settledProbe = probe;
    m_steadyFrom = m_nextFrame + 1;
}

void Run::observe(const FrameTiming &timing)
{
    if (!m_governing || !timing.interval || timing.disturbed || timing.frame < m_steadyFrom)
        return;
    const Milliseconds interval = *timing.interval - timing.cooldown;
    if (interval <= Milliseconds{} || m_stalls.isStall(activePolicy(), interval))
        return;

    m_counted |= frameBit(timing.frame, m_nextFrame);
    const std::pair before(governedScale(), governedSteps());
    const Ceiling ceiling = m_ceiling.value_or(Ceiling{});
    const GovernorContext context{.policy = activePolicy(),
                                  .range = m_range,
                                  .targetFps = m_targetFps,
                                  .refreshPeriod = m_refreshPeriod,
                                  .capInterval = m_capInterval,
                                  .nextFrame = m_nextFrame,
                                  .trustsTimer = m_timerCheck.isTrusted(),
                                  .room = m_planner.room(),
                                  .losses = m_losses,
                                  .highestScale = ceiling.scale,
                                  .leastSteps = ceiling.steps};
    if (auto probe = std::visit(
            [&](auto &governor) { return governor.addFrame(context, interval, timing.work); }, m_governor))
        m_settledProbe = probe;
    if (std::pair(governedScale(), governedSteps()) != before)
        m_steadyFrom = m_nextFrame + 1;
}

void Run::observe(const GpuTiming &timing)
{
    if (timing.frame < m_steadyFrom || (m_counted & frameBit(timing.frame, m_nextFrame)) == 0)
        return;
    m_timerCheck.add(activePolicy(), timing.time, m_stalls.longest());
    std::visit([&](auto &governor) { governor.addGpuTime(timing.time); }, m_governor);
}

Decision Run::step(const Inputs &inputs, Milliseconds now, const Pace &pace)
{
    Decision decision{.frame = m_nextFrame, .pace = pace, .inputs = inputs, .governorKind = governorKind()};
    if (m_capture && pace.reason == RenderReason::Capture) {
        decision.inputs.canvas = m_capture->inputs.canvas;
        decision.inputs.pinch = m_capture->inputs.pinch;
        decision.inputs.pinnedScale = m_capture->inputs.pinnedScale;
    }
    m_planner.matchProfiles(decision.inputs);
    if (const auto saving = savingFps(activePolicy(), inputs))
        decision.inputs.capFps = std::min(inputs.capFps.value_or(*saving), *saving);
    follow(decision.inputs);
    ++m_nextFrame;
    m_counted <<= 1U;
    planFrame(decision, now);
    fitBuffer(decision, now);

    const double onScreenScale = decision.plan.cssPerUnit * decision.plan.pinch;
    if (onScreenScale != m_onScreenScale)
        m_zoomRestsAt = m_onScreenScale == 0 ? now : now + Milliseconds(activePolicy().meshRestMs);
    m_onScreenScale = onScreenScale;
    decision.zoomAtRest = now >= m_zoomRestsAt;

    decision.governor = std::visit([](const auto &governor) { return governor.status(); }, m_governor);
    if (!m_governing)
        decision.governor.state = GovernorState::Pinned;
    decision.settledProbe = std::exchange(m_settledProbe, std::nullopt);
    decision.deadline = earliest(earliest(m_planner.deadline(), m_bufferKeeper.deadline()),
                                 decision.zoomAtRest ? std::nullopt : std::optional(m_zoomRestsAt));
    return decision;
}

/// Tells the governor when the frames to come will not compare with those that it has seen.
void Run::follow(const Inputs &inputs)
{
    const DensityRange range(activePolicy(), inputs);
    const double target = targetFps(activePolicy(), inputs);
    if (range.bufferAt(1) != m_range.bufferAt(1) || target != m_targetFps
        || (m_governing && inputs.isDensityPinned()))
        interruptGovernor();
    m_range = range;
    m_targetFps = target;
    m_refreshPeriod = Seconds(1 / inputs.refreshHz);
    const auto capped = cappedFps(inputs);
    m_capInterval = Seconds(capped ? 1 / *capped : 0);
    m_governing = !inputs.isDensityPinned();
    m_losses = stepLossesOf(activePolicy(), inputs.gameLevers);
    if (inputs.heat == Heat::Nominal && !inputs.lowBattery) {
        m_ceiling.reset();
    } else if (!m_ceiling) {
        GovernorStatus status =
            std::visit([](const auto &governor) { return governor.status(); }, m_governor);
        const Probe *unjudged = status.pendingProbe();
        m_ceiling = unjudged ? Ceiling{unjudged->fromScale, unjudged->fromSteps}
                             : Ceiling{governedScale(), governedSteps()};
    }
}

void Run::planFrame(Decision &decision, Milliseconds now)
{
    const Inputs &inputs = decision.inputs;
    const double stillScale = inputs.sharpAtRest ? 1 : governedScale();
    double scale = decision.pace.reason == RenderReason::Rest ? stillScale : governedScale();
    if (decision.pace.reason == RenderReason::Capture) {
        m_capture = m_capture.value_or(Capture{inputs, stillScale});
        scale = m_capture->scale;
    } else {
        m_capture.reset();
    }
    const bool isStill =
        decision.pace.reason == RenderReason::Rest || decision.pace.reason == RenderReason::Capture;
    decision.plan = m_planner.plan(
        inputs, scale, now, m_governing && !(isStill && inputs.sharpAtRest) ? governedSteps() : LeverSteps());
    if (std::exchange(m_plannedSteps, decision.plan.steps) != decision.plan.steps)
        m_steadyFrom = m_nextFrame;
    if (!inputs.isDensityPinned() && scale > governedScale())
        decision.plan.densityReason.cause = Cause::Resting;
}

void Run::fitBuffer(Decision &decision, Milliseconds now)
{
    const Plan &plan = decision.plan;
    // A density step is small enough to pass for a resize, but must reach the buffer at once.
    if (std::exchange(m_adaptiveScale, plan.adaptiveScale) != plan.adaptiveScale || m_capture)
        m_bufferKeeper.release();
    decision.buffer = m_bufferKeeper.fit(activePolicy(), plan.buffer, now);
    if (std::exchange(m_buffer, decision.buffer) != decision.buffer || m_capture)
        m_steadyFrom = m_nextFrame;
}

bool Run::redrawShadow(const Plan &plan, ShadowChange change, Milliseconds now)
{
    return m_shadowCadence.redraw(activePolicy(), plan, change, now);
}

Decision forecast(const Policy &policy, const Inputs &inputs)
{
    Run run(policy);
    Decision decision = run.step(inputs, {});
    while (decision.deadline)
        decision = run.step(inputs, *decision.deadline);
    return decision;
}

} // namespace viewfit
