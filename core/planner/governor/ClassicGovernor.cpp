#include "planner/governor/ClassicGovernor.h"

#include <utility>

namespace viewfit {
namespace {

bool isGpuBound(const Policy &policy, const Reading &reading)
{
    return reading.gpu ? *reading.gpu >= policy.gpuBoundShare * reading.interval
                       : reading.work < policy.workBoundShare * reading.interval;
}

/// Returns the nearest scale in a direction (-1 or 1) that gives another buffer.
std::optional<double> nextScale(const GovernorContext &context, double scale, int direction)
{
    const Ladder &scales = context.policy.adaptiveScales;
    for (int i = scales.countBelow(scale) + direction; i >= 0 && i < scales.size(); i += direction) {
        if (context.range.bufferAt(scales[i]) != context.range.bufferAt(scale))
            return scales[i];
    }
    return std::nullopt;
}

} // namespace

std::optional<Probe> ClassicGovernor::addFrame(const GovernorContext &context, Milliseconds interval,
                                               Milliseconds work)
{
    const Policy &policy = context.policy;
    m_window.addFrame(interval, work);
    if (m_window.frames < policy.windowFrames || m_window.elapsed < Milliseconds(policy.windowMs))
        return std::nullopt;

    const ReadingSum window = std::exchange(m_window, {});
    Reading reading = window.mean();
    if (!context.trustsTimer)
        reading.gpu.reset();
    m_status.reading = reading;

    std::optional<Probe> settled;
    if (Probe *probe = m_status.pendingProbe()) {
        judge(*probe, policy, reading);
        settled = *probe;
        if (probe->verdict == Probe::Verdict::Undone)
            return settled; // The reading belongs to the scale that was just left.
    }

    const double rateShare = reading.fps() / context.targetFps;
    m_held = rateShare >= policy.stepUpShare ? m_held + window.elapsed : Milliseconds{};
    m_status.state = rateShare < policy.stepDownShare ? considerStepDown(context, reading)
                                                      : considerStepUp(context, reading);
    return settled;
}

std::optional<Probe> ClassicGovernor::interrupt()
{
    m_window = {};
    m_held = {};
    m_status.reading.reset();
    if (m_status.state != GovernorState::LockedOut)
        m_status.state = GovernorState::Measuring;

    Probe *probe = m_status.pendingProbe();
    if (!probe)
        return std::nullopt;
    probe->verdict = probe->isStepUp() ? Probe::Verdict::Raised : Probe::Verdict::Interrupted;
    if (!probe->isStepUp())
        m_scale = probe->fromScale;
    return *probe;
}

void ClassicGovernor::retry()
{
    m_status.undoneProbes = 0;
    if (m_status.state == GovernorState::LockedOut)
        m_status.state = GovernorState::Measuring;
}

void ClassicGovernor::judge(Probe &probe, const Policy &policy, const Reading &reading)
{
    probe.after = reading;
    if (probe.isStepUp()) {
        probe.verdict = Probe::Verdict::Raised;
    } else if (reading.fps() >= probe.before.fps() * (1 + policy.probeGain)) {
        probe.verdict = Probe::Verdict::Kept;
    } else {
        probe.verdict = Probe::Verdict::Undone;
        m_scale = probe.fromScale;
        const bool locked = ++m_status.undoneProbes >= policy.maxUndoneProbes;
        m_status.state = locked ? GovernorState::LockedOut : GovernorState::Measuring;
    }
}

GovernorState ClassicGovernor::considerStepDown(const GovernorContext &context, const Reading &reading)
{
    if (m_status.undoneProbes >= context.policy.maxUndoneProbes)
        return GovernorState::LockedOut;
    const auto lower = nextScale(context, m_scale, -1);
    if (!lower)
        return GovernorState::AtLowest;
    if (!isGpuBound(context.policy, reading))
        return GovernorState::NotGpuBound;
    return startProbe(context, reading, *lower);
}

GovernorState ClassicGovernor::considerStepUp(const GovernorContext &context, const Reading &reading)
{
    const bool holding = m_held > Milliseconds{} && m_held >= Milliseconds(context.policy.stepUpHoldMs);
    if (const auto higher = holding ? nextScale(context, m_scale, 1) : std::nullopt;
        higher && *higher <= context.highestScale) {
        const double growth = static_cast<double>(context.range.bufferAt(*higher).pixels())
                              / static_cast<double>(context.range.bufferAt(m_scale).pixels());
        if (!reading.gpu || *reading.gpu * growth <= context.budget())
            return startProbe(context, reading, *higher);
    }
    return m_status.undoneProbes >= context.policy.maxUndoneProbes ? GovernorState::LockedOut
                                                                   : GovernorState::FastEnough;
}

GovernorState ClassicGovernor::startProbe(const GovernorContext &context, const Reading &reading,
                                          double scale)
{
    m_status.probe = Probe{.frame = context.nextFrame,
                           .fromScale = m_scale,
                           .toScale = scale,
                           .before = reading,
                           .trigger = scale > m_scale ? Probe::Trigger::Held : Probe::Trigger::Slow};
    m_scale = scale;
    m_held = {};
    return GovernorState::Probing;
}

} // namespace viewfit
