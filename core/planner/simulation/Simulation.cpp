#include "planner/simulation/Simulation.h"

#include <cmath>

namespace viewfit {
namespace {

struct Score
{
    Milliseconds earned{};
    Milliseconds elapsed{};

    void add(Milliseconds duration, double scale)
    {
        earned += std::min(duration, Milliseconds(1000.0 / 60)) * std::sqrt(scale);
        elapsed += duration;
    }

    double value() const { return elapsed > Milliseconds{} ? earned / elapsed : 0; }
};

Inputs inputsOf(const Simulation &simulation)
{
    Inputs inputs = simulation.inputs;
    inputs.refreshHz = simulation.load->refreshHz;
    return inputs;
}

/// Returns when the device's next frame starts, if that is within the simulation.
std::optional<Milliseconds> nextStart(const Simulation &simulation, const ModelledDevice &device)
{
    const auto start = device.nextStart();
    return start && *start + Milliseconds(1e-3) < simulation.length ? start : std::nullopt;
}

/// Scores each phase for a scale that is held throughout it.
template <typename ScaleOfPhase>
std::vector<Score> scoresAt(const Simulation &simulation, ScaleOfPhase scaleOf)
{
    const DensityRange range(simulation.policy, simulation.inputs);
    const auto capFps = cappedFps(inputsOf(simulation));
    std::vector<Score> scores(simulation.load->phases.size());
    for (ModelledDevice device(simulation.load, simulation.seed); nextStart(simulation, device);) {
        const std::size_t phase = device.nextPhase();
        scores[phase].add(device.draw(0, range.bufferAt(scaleOf(phase)), capFps).duration, scaleOf(phase));
    }
    return scores;
}

} // namespace

Outcome simulate(const Simulation &simulation, const FrameSink &sink)
{
    const Inputs inputs = inputsOf(simulation);
    Run run(simulation.policy, simulation.governor);
    ModelledDevice device(simulation.load, simulation.seed);

    Outcome outcome;
    Score score;
    Milliseconds scaleSum{};
    double scale = inputs.pinnedScale.value_or(1);
    double changedTo = scale;
    while (const auto start = nextStart(simulation, device)) {
        const Decision decision = run.step(inputs, *start);
        const ModelledFrame frame = device.draw(decision.frame, decision.buffer, cappedFps(inputs));
        run.observe(frame.timing);
        if (frame.arrived)
            run.observe(*frame.arrived);
        if (sink)
            sink(decision, frame);

        outcome.moves += decision.plan.adaptiveScale != scale ? 1 : 0;
        scale = decision.plan.adaptiveScale;
        if (std::abs(scale - changedTo) >= 0.0299 * std::min(scale, changedTo)) {
            ++outcome.changes;
            changedTo = scale;
        }
        ++outcome.frames;
        score.add(frame.duration, scale);
        scaleSum += frame.duration * scale;
    }
    outcome.drawing = score.elapsed;
    outcome.score = score.value();
    outcome.meanScale = outcome.frames > 0 ? scaleSum / score.elapsed : scale;
    return outcome;
}

double oracleScore(const Simulation &simulation)
{
    // Each pair is a score and the scale that gave it.
    std::vector<std::pair<double, double>> best(simulation.load->phases.size(), {0, 1});
    for (int percent = 50; percent <= 100; percent += 2) {
        const double scale = percent / 100.0;
        const std::vector<Score> scores = scoresAt(simulation, [scale](std::size_t) { return scale; });
        for (std::size_t phase = 0; phase < best.size(); ++phase)
            best[phase] = std::max(best[phase], {scores[phase].value(), scale});
    }
    Score total;
    for (const Score &score : scoresAt(simulation, [&](std::size_t phase) { return best[phase].second; }))
        total = {total.earned + score.earned, total.elapsed + score.elapsed};
    return total.value();
}

} // namespace viewfit
