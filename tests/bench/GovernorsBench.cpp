#include "jobs/files/UserFiles.h"
#include "support/LeverLoads.h"
#include "support/RandomLoad.h"
#include "support/Scores.h"

#include <format>
#include <iostream>

using namespace viewfit;
using namespace viewfit::test;

namespace {

struct Row
{
    Scores ungoverned;
    Scores classic;
    Scores predictive;

    void add(const Load &load, std::uint64_t seed)
    {
        for (const Load &way : fourWays(load)) {
            Simulation simulation = minuteOf(way, GovernorKind::Classic, seed);
            const double oracle = oracleScore(simulation);
            classic.add(simulation, oracle);
            simulation.policy.governor = GovernorKind::Predictive;
            predictive.add(simulation, oracle);
            simulation.inputs.pinnedScale = 1;
            ungoverned.add(simulation, oracle);
        }
    }

    void print(std::string_view name) const
    {
        const auto cells = [](const Scores &scores) {
            return std::format("{:.1f} | {:.1f} | {:.1f}", scores.mean, scores.worst,
                               scores.changesPerMinute);
        };
        std::cout << std::format("| {} | {:.1f} | {} | {} | {:.1f} |\n", name, ungoverned.mean,
                                 cells(classic), cells(predictive), predictive.movesPerMinute);
    }
};

/// Gives the worst of four ways and five seeds.
void printLevers(std::string_view name, const Load &load, const SceneCounter &count)
{
    Scores scores;
    double aloneFps = 0;
    double fps = 1000;
    double scale = 1;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        for (const Load &way : fourWays(load)) {
            Simulation simulation = minuteOf(way, GovernorKind::Predictive, seed);
            simulation.count = count;
            scores.add(simulation, oracleScore(simulation));
            const Outcome outcome = simulate(simulation);
            fps = std::min(fps, fpsOf(outcome));
            scale = std::min(scale, outcome.meanScale);
            aloneFps = way.vsync == Vsync::Strict
                           ? std::max(aloneFps, fpsOf(simulate(densityAlone(simulation))))
                           : aloneFps;
        }
    }
    std::cout << std::format("| {} | {:.0f} | {:.0f} | {:.2f} | {:.1f} | {:.1f} | {:.1f} |\n", name, aloneFps,
                             fps, scale, scores.mean, scores.worst, scores.changesPerMinute);
}

} // namespace

int main()
{
    constexpr std::uint64_t Seeds = 5;
    std::cout << "Simulated scores, as percentages of the oracle's\n\n"
                 "| Load | None | `classic` | worst | changes | `predictive` | worst | changes | moves |\n"
                 "| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |\n";
    Row all;
    for (const QString &name : presetLoads()) {
        if (openLoad(name).pricesScene())
            continue;
        Row row;
        for (std::uint64_t seed = 1; seed <= Seeds; ++seed) {
            row.add(openLoad(name), seed);
            all.add(openLoad(name), seed);
        }
        row.print(name.toStdString());
    }
    all.print("**All 15**");

    // The governor was tuned on seeds under 2000.
    Row random;
    for (std::uint32_t seed = 2000; seed < 2300; ++seed)
        random.add(randomLoad(seed), seed);
    random.print("**300 random**");

    std::cout << "\n| Bound by | Density alone, FPS | FPS | Mean scale | Score | worst | changes |\n"
                 "| --- | ---: | ---: | ---: | ---: | ---: | ---: |\n";
    for (const auto &[load, lever] : leverBoundLoads())
        printLevers(load.name, load, countsOfAScene);
    printLevers("a cliff", leverBoundLoads().front().first, countsWithACliff);

    Scores mixed;
    for (std::uint32_t seed = 100; seed < 140; ++seed) {
        for (const Load &way : fourWays(randomLeverLoad(seed))) {
            Simulation simulation = minuteOf(way, GovernorKind::Predictive, seed);
            simulation.count = countsOfAScene;
            mixed.add(simulation, oracleScore(simulation));
        }
    }
    std::cout << std::format("| 40 random mixtures | | | | {:.1f} | {:.1f} | {:.1f} |\n", mixed.mean,
                             mixed.worst, mixed.changesPerMinute);
}
