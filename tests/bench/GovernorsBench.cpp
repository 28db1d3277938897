#include "jobs/files/UserFiles.h"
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
            simulation.governor = GovernorKind::Predictive;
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

} // namespace

int main()
{
    constexpr std::uint64_t Seeds = 5;
    std::cout << "Simulated scores, as percentages of the oracle's\n\n"
                 "| Load | None | `classic` | worst | changes | `predictive` | worst | changes | moves |\n"
                 "| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |\n";
    Row all;
    for (const QString &name : presetLoads()) {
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
    std::cout << '\n';
}
