#include "planner/rules/Explanation.h"

#include "planner/governor/GovernorText.h"
#include "planner/policy/Format.h"
#include "planner/policy/Series.h"

#include <cmath>
#include <numbers>

namespace viewfit {
namespace {

/// The position is log-linear between thresholds. The two end rungs are drawn as one doubling each.
double positionOf(const Ladder &thresholds, double input)
{
    if (thresholds.size() == 0)
        return 0.5;
    const int rung = thresholds.countBelow(input);
    const double low = rung > 0 ? thresholds[rung - 1] : thresholds.front() / 2;
    const double high = rung < thresholds.size() ? thresholds[rung] : thresholds.back() * 2;
    return rung + std::clamp(series::log(input / low) / series::log(high / low), 0.0, 1.0);
}

std::string percent(double share)
{
    return formatted("{:.0f}%", 100 * share);
}

std::string pinnedReason(const Decision &decision)
{
    return decision.inputs.fullQuality && decision.inputs.pins == Pins{}
               ? "Pinned to full quality."
               : "Pinned, so the policy does not choose it.";
}

std::string loadReason(const Decision &decision, LeverSteps::Lever lever)
{
    const int steps = decision.plan.steps.of[lever];
    return formatted("The governor has lowered it by {} step{}, since frames were late.", steps,
                     steps == 1 ? "" : "s");
}

/// Completes the explanation of a value that follows the zoom, given its rungs and the rule's own sentence.
Explanation followingZoom(Explanation text, const Policy &policy, const Decision &decision,
                          const Steps &steps, const Reason &reason)
{
    if (reason.cause == Cause::Pinned) {
        text.reason = pinnedReason(decision);
        return text;
    }
    if (reason.cause == Cause::Load)
        text.next = "It comes back when the frames have time for it";
    if (reason.cause == Cause::Load || (!reason.finerAt && !reason.coarserAt))
        return text;

    const Ladder &thresholds = steps.thresholds();
    text.gauge = Gauge{positionOf(thresholds, reason.input),
                       reason.coarserAt ? positionOf(thresholds, *reason.coarserAt) : 0,
                       reason.finerAt ? positionOf(thresholds, *reason.finerAt) : steps.top() + 1};

    // A recorded plan may have been edited by hand.
    const auto label = [&](int rung) {
        return rung >= 0 && rung < std::ssize(text.rungs) ? text.rungs[static_cast<std::size_t>(rung)]
                                                          : "another";
    };
    if (reason.cause == Cause::Held)
        text.reason = formatted("Held until the input is {} past its threshold; a fresh run would take {}.",
                                percent(policy.hysteresis), label(steps.rungAt(reason.input)));

    const auto addChange = [&](std::optional<double> input, int rung, std::string_view side) {
        const double zoom = input ? decision.inputs.zoom * *input / reason.input : 0;
        if (input && zoom >= policy.minZoom && zoom <= policy.maxZoom)
            text.next +=
                formatted("{}{} {} zoom {:.2f}", text.next.empty() ? "" : " · ", label(rung), side, zoom);
    };
    addChange(reason.coarserAt, text.rung - 1, "under");
    addChange(reason.finerAt, text.rung + 1, "from");
    if (text.next.empty())
        text.next = "No change at any zoom on this screen";
    return text;
}

std::string densityReason(const Policy &policy, const Decision &decision)
{
    const Plan &plan = decision.plan;
    const std::string pinched =
        (plan.pinch > 1 ? formatted(", times pinch {:.3g}", plan.pinch) : "")
        + (policy.renderScale > 1 ? formatted(", supersampled {:.3g} times", policy.renderScale) : "");
    switch (plan.densityReason.cause) {
    case Cause::Pinned:
        if (decision.inputs.pins.density)
            return formatted("Pinned; the policy would start from {:.3g}.", plan.nativeDensity);
        return formatted("Pinned to {:.3g} of native {:.3g}.", plan.adaptiveScale, plan.nativeDensity);
    case Cause::Load:
        if (const auto &probe = decision.governor.probe; probe && !probe->isStepUp())
            return formatted("Lowered to {:.3g} of native {:.3g}: {}.", plan.adaptiveScale,
                             plan.nativeDensity, describeBottleneck(probe->before));
        return formatted("Recovering from load, at {:.3g} of native {:.3g}.", plan.adaptiveScale,
                         plan.nativeDensity);
    case Cause::Resting:
        return "Native while nothing moves; the governor's lower density returns with motion.";
    case Cause::RatioCap:
        return formatted("The screen's ratio {:.3g} is capped at {:.3g}{}.", plan.densityReason.input,
                         policy.maxPixelRatio, pinched);
    case Cause::GpuLimit:
        return formatted("Lowered so that no side passes the GPU's {} px.", decision.inputs.maxTextureSide);
    case Cause::PixelBudget:
        return formatted("Lowered to keep the buffer within {:.3g} megapixels.",
                         policy.maxBufferPixels / 1e6);
    default:
        return formatted("The screen's own ratio {:.3g}{}.", plan.densityReason.input, pinched);
    }
}

Explanation explainDensity(const Policy &policy, const Decision &decision)
{
    const Plan &plan = decision.plan;
    const Reason &reason = plan.densityReason;
    Explanation text{.value = formatted("{:.2f}×", plan.density), .reason = densityReason(policy, decision)};

    const DensityRange range(policy, decision.inputs);
    double previous = 0;
    int nearest = 0;
    for (const double scale : policy.adaptiveScales) {
        const double density = range.densityAt(scale);
        if (density == previous)
            continue;
        if (plan.density >= (previous + density) / 2)
            nearest = static_cast<int>(text.rungs.size());
        if (density == plan.density)
            text.rung = static_cast<int>(text.rungs.size());
        text.rungs.push_back(formatted("{:.3g}", density));
        previous = density;
    }

    if (decision.governorKind == GovernorKind::Predictive && reason.cause != Cause::Pinned
        && plan.lowestDensity < plan.nativeDensity) {
        // It is not bound to the rungs, so the nearest one stands for where it is.
        text.rung = nearest;
        text.rungs[static_cast<std::size_t>(nearest)] = formatted("{:.3g}", plan.density);
        text.next = formatted("Moves when another is worth {:.3g}% more", 100 * policy.leastGain);
        return text;
    }
    if (reason.coarserAt && decision.governor.state != GovernorState::LockedOut)
        text.next = formatted("Down under {:.0f} FPS", *reason.coarserAt);
    if (reason.finerAt)
        text.next += formatted("{} from {:.0f} FPS", text.next.empty() ? "Up" : " · up", *reason.finerAt);
    if (text.next.empty() && reason.cause != Cause::Pinned)
        text.next = reason.coarserAt ? "Locked out: load will not lower it"
                                     : "Already the lowest: load will not lower it";
    return text;
}

Explanation explainSamples(const Policy &policy, const Decision &decision)
{
    const Plan &plan = decision.plan;
    const Reason &reason = plan.samplesReason;
    Explanation text{.value = formatted("{}×", plan.samples)};
    for (int samples = 1; samples <= 8; samples *= 2) {
        if (samples == plan.samples)
            text.rung = static_cast<int>(text.rungs.size());
        text.rungs.push_back(formatted("{}×", samples));
    }
    if (reason.cause == Cause::Pinned) {
        text.reason = pinnedReason(decision);
        return text;
    }
    if (policy.pixelSize > 0 || reason.cause == Cause::Load) {
        text.reason = policy.pixelSize > 0 ? "Pixelation draws one sample a block."
                                           : loadReason(decision, LeverSteps::Samples);
        return text;
    }
    const bool dense = reason.finerAt.has_value();
    text.reason = reason.cause == Cause::Kept
                      ? formatted("Kept from the start of this run; a fresh run would take {}×.",
                                  samplesFor(policy, reason.input))
                      : formatted("Native density {:.3g} is {} {:.3g}.", reason.input,
                                  dense ? "at least" : "under", policy.denseFromDensity);
    text.next = formatted("A fresh run takes {}× {} density {:.3g}",
                          dense ? policy.coarseSamples : policy.denseSamples, dense ? "under" : "from",
                          policy.denseFromDensity);
    return text;
}

Explanation explainShadow(const Policy &policy, const Decision &decision)
{
    const Plan &plan = decision.plan;
    const double texelPixels = policy.shadowTexelPixels * plan.shadowReason.input / plan.shadowSquare;
    Explanation text{.value = formatted("{}", plan.shadowSquare)};
    text.reason = plan.shadowReason.cause == Cause::GpuLimit
                      ? "The largest square that this GPU allows."
                      : formatted("A texel spans {:.1f} px on screen, the nearest to {:.3g}.", texelPixels,
                                  policy.shadowTexelPixels);
    if (plan.shadowSquare == policy.maxShadowSquare
        && texelPixels > std::numbers::sqrt2 * policy.shadowTexelPixels)
        text.reason = formatted("The policy's largest; a texel spans {:.1f} px on screen.", texelPixels);
    if (plan.shadowSquare == policy.minShadowSquare
        && texelPixels * std::numbers::sqrt2 < policy.shadowTexelPixels)
        text.reason = formatted("The policy's smallest; a texel spans {:.1f} px on screen.", texelPixels);
    if (plan.shadowReason.cause == Cause::Load)
        text.reason = loadReason(decision, LeverSteps::ShadowSize);
    for (int square = policy.minShadowSquare; square <= policy.maxShadowSquare; square *= 2) {
        if (square == plan.shadowSquare)
            text.rung = static_cast<int>(text.rungs.size());
        text.rungs.push_back(formatted("{}", square));
    }
    return followingZoom(std::move(text), policy, decision, Steps::forShadow(policy), plan.shadowReason);
}

Explanation explainFloor(const Policy &policy, const Decision &decision)
{
    const Plan &plan = decision.plan;
    const Reason &reason = plan.floorReason;
    const double texels = policy.floorTexelsPerUnit * plan.floorScale;
    Explanation text{.value = formatted("{:g}×", plan.floorScale),
                     .rung = policy.floorScales.countBelow(plan.floorScale)};
    if (reason.cause == Cause::Waiting)
        text.reason = formatted("A coarser floor follows once the view has stayed out for {:g} s.",
                                policy.floorCoarsenMs / 1000);
    else if (reason.cause == Cause::CloseUp)
        text.reason = "A close-up starts on this floor.";
    else if (reason.input > texels)
        text.reason = formatted("The finest: {:g} texels for {:.0f} px a unit.", texels, reason.input);
    else
        text.reason = formatted("Its {:g} texels cover the {:.0f} px of a unit.", texels, reason.input);
    for (const double scale : policy.floorScales)
        text.rungs.push_back(formatted("{:g}×", scale));
    return followingZoom(std::move(text), policy, decision, Steps::forFloor(policy), reason);
}

Explanation explainMesh(const Policy &policy, const Decision &decision)
{
    const Plan &plan = decision.plan;
    const Reason &reason = plan.meshReason;
    const Ladder &cells = policy.meshCells;
    Explanation text{.value = "full", .rung = cells.size()};
    if (plan.meshCell) {
        text.value = formatted("cell {:.3g}", *plan.meshCell);
        text.rung = std::max(cells.size() - 1 - cells.countBelow(*plan.meshCell), 0);
        text.reason = formatted("The largest cell within {:g} px; it spans {:.1f}.", policy.meshCellPixels,
                                *plan.meshCell * reason.input);
        if (reason.cause == Cause::Load)
            text.reason = loadReason(decision, LeverSteps::Mesh);
    } else if (reason.cause == Cause::CloseUp) {
        text.reason = "A close-up keeps every triangle.";
    } else {
        text.reason = formatted("Even the smallest cell would span over {:g} px.", policy.meshCellPixels);
    }
    for (int i = cells.size() - 1; i >= 0; --i)
        text.rungs.push_back(formatted("{:g}", cells[i]));
    text.rungs.emplace_back("full");
    // A far camera or the governor can go between the rungs or past them, so the nearest stands for the cell.
    if (plan.meshCell)
        text.rungs[static_cast<std::size_t>(text.rung)] = formatted("{:.3g}", *plan.meshCell);
    return followingZoom(std::move(text), policy, decision, Steps::forMesh(policy), reason);
}

Explanation explainTier(const Policy &policy, const Decision &decision)
{
    const Plan &plan = decision.plan;
    const Steps steps = Steps::forTier(policy);
    return followingZoom({.value = formatted("tier {}", plan.detailTier),
                          .reason = formatted("The subject is {:.0f} px tall on screen.", plan.subjectHeight),
                          .rungs = {"tier 2", "tier 1", "tier 0"},
                          .rung = steps.top() - plan.detailTier},
                         policy, decision, steps, plan.tierReason);
}

Explanation explainTextures(const Policy &policy, const Decision &decision)
{
    const Plan &plan = decision.plan;
    const bool capped = plan.maxTextureSide < Plan{}.maxTextureSide;
    const std::string cap = capped ? formatted(", up to {} texels a side", plan.maxTextureSide) : "";
    Explanation text{.value = capped                  ? formatted("up to {}", plan.maxTextureSide)
                              : plan.texelsPerCss > 0 ? "as seen"
                                                      : "full"};
    if (decision.inputs.pins.textureSide || decision.inputs.fullQuality)
        text.reason = pinnedReason(decision);
    else if (plan.texelsPerCss == 0)
        text.reason = formatted("Each keeps all its mip levels{}.", cap);
    else if (policy.textureTexelPixels <= 1)
        text.reason = formatted("Each keeps the mip levels that this screen can show{}.", cap);
    else
        text.reason = formatted("Each drops mip levels until a texel would span over {:g} px{}.",
                                policy.textureTexelPixels, cap);
    return text;
}

} // namespace

Explanation explain(const Policy &given, const Decision &decision, Lever lever)
{
    const Policy policy = given.with(decision.plan.profiles);
    switch (lever) {
    case Lever::Density:
        return explainDensity(policy, decision);
    case Lever::Samples:
        return explainSamples(policy, decision);
    case Lever::Shadow:
        return explainShadow(policy, decision);
    case Lever::Floor:
        return explainFloor(policy, decision);
    case Lever::Mesh:
        return explainMesh(policy, decision);
    case Lever::Tier:
        return explainTier(policy, decision);
    case Lever::Texture:
        return explainTextures(policy, decision);
    }
    return {};
}

} // namespace viewfit
