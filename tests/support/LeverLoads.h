#pragma once

#include "support/Scores.h"
#include <random>

namespace viewfit::test {

/// A made-up scene of 200,000 triangles in each pass on the laptop, which thins out with the mesh cell.
inline SceneCounts countsOfAScene(const Decision &decision)
{
    const Plan &plan = decision.plan;
    const double triangles = 200'000 * 0.128 / plan.meshCell.value_or(0.01);
    return {triangles, 20, triangles, 20, 0.6 * plan.shadowSquare * plan.shadowSquare};
}

/// Loads that density alone leaves at about 30 FPS, with the lever that helps.
inline std::vector<std::pair<Load, LeverSteps::Lever>> leverBoundLoads()
{
    const auto load = [](const char *name, Load::Phase phase) {
        phase.fixedMs = 1;
        phase.msPerMegapixel += 0.5;
        phase.workMs = 4;
        return Load{.name = name, .noise = 0.05, .phases = {phase}};
    };
    return {
        {load("triangles", {.msPerMillionTriangles = 90}), LeverSteps::Mesh},
        {load("shadows", {.msPerShadowMegatexel = 65}), LeverSteps::ShadowSize},
        {load("triangles and pixels", {.msPerMegapixel = 1, .msPerMillionTriangles = 75}), LeverSteps::Mesh}};
}

/// Each price is there or not by chance, and is dear enough to matter.
inline Load randomLeverLoad(std::uint32_t seed)
{
    std::mt19937 bits(seed);
    const auto upTo = [&](double most) {
        return bits() % 2 == 0 ? 0 : most * static_cast<double>(bits()) * 0x1p-32;
    };
    return {.noise = 0.05,
            .phases = {{.fixedMs = 1,
                        .msPerMegapixel = 0.5 + upTo(6),
                        .workMs = 4,
                        .msPerMegasample = upTo(3),
                        .msPerMillionTriangles = upTo(120),
                        .msPerShadowMegatexel = upTo(60),
                        .workMsPerDraw = upTo(0.8)}}};
}

/// A cost that no price expresses: geometry and shadow share a cache, and are five times as dear once they
/// overflow it.
inline SceneCounts countsWithACliff(const Decision &decision)
{
    SceneCounts counts = countsOfAScene(decision);
    const bool overflows = counts.triangles + counts.shadowTexels / 2 > 220'000;
    counts.triangles = overflows ? 300'000 : 60'000;
    counts.shadowTriangles = 0;
    return counts;
}

inline Simulation densityAlone(Simulation simulation)
{
    Policy &policy = simulation.policy;
    policy.maxMeshSteps = policy.maxShadowSizeSteps = policy.maxShadowRateSteps = policy.maxSampleSteps = 0;
    return simulation;
}

inline double fpsOf(const Outcome &outcome)
{
    return outcome.perMinute(static_cast<int>(outcome.frames)) / 60;
}

} // namespace viewfit::test
