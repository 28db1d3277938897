#include "planner/governor/GovernorText.h"

#include "planner/policy/Format.h"

#include <cmath>
#include <numeric>

namespace viewfit {
namespace {

/// Returns the percentage of the frame that a time fills.
std::string fill(Milliseconds time, const Reading &reading)
{
    return formatted("{:.0f}%", 100 * std::min(1.0, time / reading.interval));
}

/// Names the levers in which the two differ.
std::string leversBetween(const LeverSteps &from, const LeverSteps &to, const GameLevers &gameLevers)
{
    constexpr std::array<std::string_view, LeverSteps::FirstOfGame> Names{"mesh", "shadow size",
                                                                          "shadow rate", "MSAA"};
    std::string list;
    for (std::size_t lever = 0; lever < LeverSteps::Count; ++lever) {
        if (from.of[lever] != to.of[lever])
            list.append(list.empty() ? "" : ", ")
                .append(lever < Names.size() ? Names[lever] : gameLevers[lever - Names.size()].name.view());
    }
    return list;
}

} // namespace

std::string describeMove(const Probe &probe, const GameLevers &gameLevers)
{
    if (!probe.movesLevers())
        return formatted("{:.2g} → {:.2g}", probe.fromScale, probe.toScale);
    const auto moved = std::inner_product(probe.fromSteps.of.begin(), probe.fromSteps.of.end(),
                                          probe.toSteps.of.begin(), 0, std::plus(), std::not_equal_to());
    return formatted("{} {}",
                     moved > 1 ? formatted("{} levers", moved)
                               : leversBetween(probe.fromSteps, probe.toSteps, gameLevers),
                     probe.isStepUp() ? "up" : "down");
}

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
        if (decision.plan.steps.total() > 0)
            return formatted("Fast enough at {:.0f} FPS, having lowered: {}.", fps,
                             leversBetween({}, decision.plan.steps, decision.inputs.gameLevers));
        if (decision.governorKind == GovernorKind::Predictive)
            return formatted("Fast enough at {:.0f} FPS{}.", fps,
                             decision.plan.adaptiveScale < 1 ? "; a higher density would cost frames" : "");
        return formatted("Fast enough at {:.0f} FPS; it steps down under {:.0f}.", fps,
                         targetFps(policy, decision.inputs) * policy.stepDownShare);
    case GovernorState::NotGpuBound:
        return formatted("Slow at {:.0f} FPS but not GPU-bound: {}.", fps,
                         describeBottleneck(*status.reading));
    case GovernorState::BackedOff:
        return formatted("Slow at {:.0f} FPS, but lower quality would not pay. It will check again.", fps);
    case GovernorState::AtLowest:
        return formatted("Slow at {:.0f} FPS, but already at the lowest density.", fps);
    default:
        if (status.probe && status.probe->movesLevers())
            return formatted(
                "Trying {} {}.", status.probe->isStepUp() ? "to give back:" : "to lower:",
                leversBetween(status.probe->fromSteps, status.probe->toSteps, decision.inputs.gameLevers));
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
