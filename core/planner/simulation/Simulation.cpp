#include "planner/simulation/Simulation.h"

#include <cmath>
#include <utility>

namespace viewfit {
namespace {

struct Score
{
    Milliseconds earned{};
    Milliseconds elapsed{};

    void add(Milliseconds duration, double quality)
    {
        earned += std::min(duration, Milliseconds(1000.0 / 60)) * quality;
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

double qualityOf(const Policy &policy, const Decision &decision)
{
    return std::sqrt(decision.plan.adaptiveScale)
           * worthLeft(stepLossesOf(policy, decision.inputs.gameLevers), decision.plan.steps);
}

/// Scores each phase for a decision that is held throughout it.
template <typename DecisionOfPhase>
std::vector<Score> scoresAt(const Simulation &simulation, const Policy &policy, DecisionOfPhase decisionOf)
{
    std::vector<Score> scores(simulation.load->phases.size());
    for (ModelledDevice device(simulation.load, simulation.seed); nextStart(simulation, device);) {
        const Decision &decision = decisionOf(device.nextPhase());
        Score &score = scores[device.nextPhase()];
        score.add(device.draw(policy, decision, simulation.count).duration, qualityOf(policy, decision));
    }
    return scores;
}

/// Counts up like an odometer whose wheels end at `room`. Returns false when it has come round.
bool advance(LeverSteps &steps, const LeverSteps &room)
{
    for (std::size_t lever = 0; lever < LeverSteps::Count; ++lever) {
        if (steps.of[lever]++ < room.of[lever])
            return true;
        steps.of[lever] = 0;
    }
    return false;
}

} // namespace

Outcome simulate(const Simulation &simulation, const FrameSink &sink)
{
    const Inputs inputs = inputsOf(simulation);
    Run run(simulation.policy);
    ModelledDevice device(simulation.load, simulation.seed);

    Outcome outcome;
    Score score;
    Milliseconds scaleSum{};
    double scale = inputs.pinnedScale.value_or(1);
    double changedTo = scale;
    while (const auto start = nextStart(simulation, device)) {
        const Decision decision = run.step(inputs, *start);
        const ModelledFrame frame = device.draw(run.activePolicy(), decision, simulation.count);
        run.observe(frame.timing);
        if (frame.arrived)
            run.observe(*frame.arrived);
        if (sink)
            sink(decision, frame);

        const bool stepped = std::exchange(outcome.lastSteps, decision.plan.steps) != decision.plan.steps;
        outcome.moves += stepped || decision.plan.adaptiveScale != scale ? 1 : 0;
        scale = decision.plan.adaptiveScale;
        if (stepped || std::abs(scale - changedTo) >= 0.0299 * std::min(scale, changedTo)) {
            ++outcome.changes;
            changedTo = scale;
        }
        ++outcome.frames;
        score.add(frame.duration, qualityOf(run.activePolicy(), decision));
        scaleSum += frame.duration * scale;
    }
    outcome.drawing = score.elapsed;
    outcome.score = score.value();
    outcome.meanScale = outcome.frames > 0 ? scaleSum / score.elapsed : scale;
    return outcome;
}

double oracleScore(const Simulation &simulation)
{
    Inputs inputs = inputsOf(simulation);
    inputs.pinnedScale.reset();
    Decision decision = forecast(simulation.policy, inputs);
    Planner planner(simulation.policy);
    planner.plan(inputs, 1, {});
    const Policy &policy = planner.activePolicy();
    const bool pricesLevers = std::ranges::any_of(simulation.load->phases, [](const Load::Phase &phase) {
        return phase.pricesScene() || phase.msPerMegasample > 0;
    });
    const LeverSteps room = pricesLevers ? planner.room() : LeverSteps();

    // Each phase has its best score, and the decision that gave it.
    std::vector<std::pair<double, Decision>> best(simulation.load->phases.size(), {0, decision});
    LeverSteps steps;
    do {
        for (int percent = 100; percent >= 50; percent -= 2) {
            decision.plan = planner.plan(inputs, percent / 100.0, {}, steps);
            decision.buffer = decision.plan.buffer;
            // No decision scores more than its quality.
            if (std::ranges::all_of(
                    best, [&](const auto &phase) { return phase.first >= qualityOf(policy, decision); }))
                break;
            const auto scores =
                scoresAt(simulation, policy, [&](std::size_t) -> const Decision & { return decision; });
            for (std::size_t phase = 0; phase < best.size(); ++phase) {
                if (scores[phase].value() > best[phase].first)
                    best[phase] = {scores[phase].value(), decision};
            }
        }
    } while (advance(steps, room));
    Score total;
    for (const Score &score : scoresAt(
             simulation, policy, [&](std::size_t phase) -> const Decision & { return best[phase].second; }))
        total = {total.earned + score.earned, total.elapsed + score.elapsed};
    return total.value();
}

} // namespace viewfit
