#include "jobs/files/UserFiles.h"
#include "support/Allocations.h"
#include "support/Scores.h"

#include <format>
#include <iostream>

using namespace viewfit;
using namespace viewfit::test;

namespace {

using Clock = std::chrono::steady_clock;
using Nanoseconds = std::chrono::duration<double, std::nano>;

/// Simulated ahead of time, so that the load model stays out of the measure.
struct Trace
{
    Simulation simulation;
    std::vector<ModelledFrame> frames;
};

/// Paces, plans and governs each frame. The zoom moves on every one, so no plan repeats the last.
void replay(const Trace &trace)
{
    Run run(trace.simulation.policy);
    Inputs inputs = trace.simulation.inputs;
    inputs.refreshHz = trace.simulation.load->refreshHz;
    const Pacer::Demand demand{.refreshHz = inputs.refreshHz, .continuous = true};
    for (const ModelledFrame &frame : trace.frames) {
        inputs.zoom = 0.6 + static_cast<double>(frame.timing.frame % 640) / 100;
        run.pacer().open(demand, frame.start);
        const Pace pace = run.pacer().close(run.policy(), demand, frame.start).value_or(Pace{});
        run.step(inputs, frame.start, pace);
        run.pacer().presented(run.policy(), demand, pace, frame.start + frame.duration);
        run.observe(frame.timing);
        if (frame.arrived)
            run.observe(*frame.arrived);
    }
}

void measure(GovernorKind governor)
{
    std::vector<Trace> traces;
    double steps = 0;
    for (const QString &name : presetLoads()) {
        for (const Load &way : fourWays(openLoad(name))) {
            Trace &trace = traces.emplace_back(minuteOf(way, governor));
            steps += static_cast<double>(
                simulate(trace.simulation, [&](const Decision &, const ModelledFrame &frame) {
                    trace.frames.push_back(frame);
                }).frames);
        }
    }

    constexpr int Rounds = 7;
    Nanoseconds best = Nanoseconds::max();
    const std::int64_t before = allocations;
    for (int round = 0; round < Rounds; ++round) {
        const auto start = Clock::now();
        std::ranges::for_each(traces, replay);
        best = std::min<Nanoseconds>(best, Clock::now() - start);
    }
    const std::int64_t allocated = allocations - before;
    std::cout << std::format(
        "{}: {:.0f} ns a step, the mean of {} steps in the best of {} rounds; {} allocations\n",
        GovernorNames[static_cast<std::size_t>(governor)], best.count() / steps, steps, Rounds, allocated);
}

} // namespace

int main()
{
    measure(GovernorKind::Classic);
    measure(GovernorKind::Predictive);
}
