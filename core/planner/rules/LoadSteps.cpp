#include "planner/rules/LoadSteps.h"

#include <bit>
#include <cmath>

namespace viewfit {
namespace {

int halvingsOf(int value)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(value, 1)))) - 1;
}

} // namespace

LeverSteps roomForSteps(const Policy &policy, const Inputs &inputs, const Plan &plan)
{
    constexpr int LeastShadowSquare = 128;
    constexpr int MostShadowFrames = 4; // A shadow that lags further comes loose from its caster.
    LeverSteps room;
    const auto allow = [&](std::size_t lever, const Reason &reason, int steps) {
        const bool isFixed = reason.cause == Cause::Pinned || reason.cause == Cause::CloseUp;
        room.of[lever] = static_cast<std::uint8_t>(isFixed ? 0 : steps);
    };
    allow(LeverSteps::Mesh, plan.meshReason, policy.maxMeshSteps);
    allow(LeverSteps::ShadowSize, plan.shadowReason,
          std::min(policy.maxShadowSizeSteps, halvingsOf(plan.shadowSquare / LeastShadowSquare)));
    allow(LeverSteps::ShadowRate, plan.tierReason,
          std::min(policy.maxShadowRateSteps, halvingsOf(MostShadowFrames / plan.shadowFrames)));
    allow(LeverSteps::Samples, plan.samplesReason, std::min(policy.maxSampleSteps, halvingsOf(plan.samples)));
    for (std::size_t lever = LeverSteps::FirstOfGame; const GameLever &own : inputs.gameLevers)
        allow(lever++, {}, inputs.fullQuality ? 0 : std::clamp(own.steps, 0, GameLever::MaxSteps));
    return room;
}

void takeSteps(Plan &plan, const Policy &policy, const LeverSteps &steps)
{
    plan.steps = steps;
    plan.shadowFrames <<= steps.of[LeverSteps::ShadowRate];
    if (steps.of[LeverSteps::Mesh] > 0) {
        // It starts from a rung, so that the same few cells come again and their LODs are built once.
        plan.meshCell =
            plan.meshCell.value_or(policy.meshCells.front() / meshCoarsening({{1}})) * meshCoarsening(steps);
        plan.meshReason.cause = Cause::Load;
    }
    if (steps.of[LeverSteps::ShadowSize] > 0) {
        plan.shadowSquare >>= steps.of[LeverSteps::ShadowSize];
        plan.shadowReason.cause = Cause::Load;
    }
    if (steps.of[LeverSteps::Samples] > 0) {
        plan.samples >>= steps.of[LeverSteps::Samples];
        plan.samplesReason.cause = Cause::Load;
    }
}

double meshCoarsening(const LeverSteps &steps)
{
    constexpr double PerStep = 1.6;
    double factor = 1;
    for (int step = 0; step < steps.of[LeverSteps::Mesh]; ++step)
        factor *= PerStep;
    return factor;
}

StepLosses stepLossesOf(const Policy &policy, const GameLevers &gameLevers)
{
    StepLosses losses{policy.meshStepLoss, policy.shadowStepLoss, policy.shadowStepLoss,
                      policy.sampleStepLoss};
    std::ranges::transform(gameLevers, losses.begin() + LeverSteps::FirstOfGame,
                           [](const GameLever &lever) { return std::clamp(lever.loss, 0.0, 0.5); });
    return losses;
}

double worthLeft(const StepLosses &losses, const LeverSteps &steps)
{
    double left = 1;
    for (std::size_t lever = 0; lever < LeverSteps::Count; ++lever) {
        for (int step = 0; step < steps.of[lever]; ++step)
            left *= 1 - losses[lever];
    }
    return left;
}

} // namespace viewfit
