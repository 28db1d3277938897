#include "planner/governor/GovernorText.h"

#include "planner/policy/Format.h"

#include <cmath>

namespace viewfit {
namespace {

/// Returns the percentage of the frame that a time fills.
std::string fill(Milliseconds time, const Reading &reading)
{
    return formatted("{:.0f}%", 100 * std::min(1.0, time / reading.interval));
}

} // namespace

std::string describeBottleneck(const Reading &reading)
{
    return reading.gpu ? formatted("the GPU filled {} of the frame", fill(*reading.gpu, reading))
                       : formatted("main-thread work filled {} of the frame", fill(reading.work, reading));
}

std::string describeLimit(const Inputs &inputs, const Reading &reading)
{
    const auto isAt = [&](double fps) { return std::abs(reading.fps() / fps - 1) < 0.02; };
    if (const auto capped = cappedFps(inputs); capped && isAt(*capped))
        return "Pinned by the cap";
    if (isAt(inputs.refreshHz))
        return formatted("Pinned by vsync at {:.0f} Hz", inputs.refreshHz);
    // Any slow rate lies near some fraction of the refresh rate, so only the first few tell.
    for (const int refreshes : {2, 3, 4}) {
        if (isAt(inputs.refreshHz / refreshes))
            return formatted("Pinned by vsync to 1 in {} of {:.0f} Hz", refreshes, inputs.refreshHz);
    }
    return formatted("Not pinned by vsync ({:.0f} Hz)", inputs.refreshHz);
}

std::string describe(const Policy &policy, const Decision &decision)
{
    const GovernorStatus &status = decision.governor;
    if (status.state == GovernorState::Pinned)
        return "The scale is pinned, so nothing is probed.";
    if (status.state == GovernorState::LockedOut)
        return formatted("Locked out: {} steps down failed to gain {:.0f}%.", status.undoneProbes,
                         100 * policy.probeGain);
    if (!status.reading || status.state == GovernorState::Measuring)
        return "Measuring: it needs a stretch of moving frames.";

    const double fps = status.reading->fps();
    switch (status.state) {
    case GovernorState::FastEnough:
        if (decision.governorKind == GovernorKind::Predictive)
            return formatted("Fast enough at {:.0f} FPS{}.", fps,
                             decision.plan.adaptiveScale < 1 ? "; a higher density would cost frames" : "");
        return formatted("Fast enough at {:.0f} FPS; it steps down under {:.0f}.", fps,
                         targetFps(policy, decision.inputs) * policy.stepDownShare);
    case GovernorState::NotGpuBound:
        return formatted("Slow at {:.0f} FPS but not GPU-bound: {}.", fps,
                         describeBottleneck(*status.reading));
    case GovernorState::BackedOff:
        return formatted("Slow at {:.0f} FPS, but a lower density would not pay. It will check again.", fps);
    case GovernorState::AtLowest:
        return formatted("Slow at {:.0f} FPS, but already at the lowest density.", fps);
    default:
        return formatted("Trying {:.3g} of native density.", decision.plan.adaptiveScale);
    }
}

std::string describeTrigger(const Probe &probe)
{
    const Reading &before = probe.before;
    switch (probe.trigger) {
    case Probe::Trigger::Slow:
        return before.gpu ? "GPU at " + fill(*before.gpu, before)
                          : "CPU at only " + fill(before.work, before);
    case Probe::Trigger::Held:
        return "the rate held";
    case Probe::Trigger::Forecast:
        return "forecast";
    case Probe::Trigger::Search:
        return "narrowing";
    case Probe::Trigger::Recheck:
        return "recheck";
    }
    return {};
}

std::string_view nameOf(Probe::Verdict verdict)
{
    switch (verdict) {
    case Probe::Verdict::Pending:
        return "trying";
    case Probe::Verdict::Kept:
        return "kept";
    case Probe::Verdict::Undone:
        return "undone";
    case Probe::Verdict::Raised:
        return "up";
    case Probe::Verdict::Interrupted:
        return "cut short";
    }
    return {};
}

} // namespace viewfit
