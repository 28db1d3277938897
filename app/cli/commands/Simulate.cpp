#include "cli/Command.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "formats/documents/FramesCsv.h"
#include "jobs/files/UserFiles.h"
#include "jobs/recording/RecordingFile.h"
#include "planner/simulation/Simulation.h"

#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr Option FramesFile{"output"_L1, "FILE"_L1,
                            "Where to save the frames: .csv, or .jsonl for a recording", 'o'};
constexpr Option Length{"seconds"_L1, "N"_L1, "How long to simulate (default 60, up to a day)"};
constexpr Option Seed{"seed"_L1, "N"_L1, "Picks the noise (default 1)"};

Outcome simulateInto(const QString &path, const Simulation &simulation)
{
    FileWriter file(path, kinds::FramesCsv);
    file.write(FramesCsvHeader);
    const Outcome outcome = simulate(simulation, [&](const Decision &decision, const ModelledFrame &frame) {
        file.write(toCsvRow(decision, frame));
    });
    file.commit();
    return outcome;
}

Outcome recordSimulation(const QString &path, const Simulation &simulation, const ViewState &viewState)
{
    Outcome outcome;
    const RecordingHeader header{RecordingHeader::Source::Simulate, simulation.load->name};
    saveRecording(path, header, [&](const EventSink &sink) {
        sink(Begun{std::make_shared<const Run>(simulation.policy, simulation.governor)});
        sink(SceneSet{SceneDescription{.subjectHeight = simulation.policy.subjectHeight}});
        std::deque<GpuTiming> inFlight;
        outcome = simulate(simulation, [&](const Decision &decision, const ModelledFrame &frame) {
            sink(Stepped{frame.start, frame.start, viewState, true, decision});
            sink(timedOf(frame));
            if (frame.gpu)
                inFlight.push_back({decision.frame, *frame.gpu});
            if (frame.arrived) {
                sink(*frame.arrived);
                inFlight.pop_front();
            }
        });
        std::ranges::for_each(inFlight, sink);
    });
    return outcome;
}

Exit runSimulate(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const Screen screen = options::readOneScreen(arguments);
    Simulation simulation{
        .policy = options::readPolicy(arguments),
        .governor = options::readGovernor(arguments),
        .load = options::readLoad(arguments),
        .length = Seconds(arguments.number(Length, 0.001, 86'400).value_or(60)),
        .seed = static_cast<std::uint64_t>(
            arguments.wholeNumber(Seed, 0, std::numeric_limits<int>::max()).value_or(1)),
    };
    if (!simulation.load)
        refuse(options::Load, u"is missing; name a file or one of " + presetLoads().join(u", "));
    const View view = options::readOneView(arguments, simulation.policy, screen.canvas);
    simulation.inputs = view.inputs();
    simulation.inputs.capFps = options::readMaxFps(arguments);

    const auto path = options::readOutputPath(
        arguments, FramesFile, {{u".csv"_s, kinds::FramesCsv}, {RecordingSuffix, kinds::Recording}});
    const Outcome outcome = !path                ? simulate(simulation)
                            : isRecording(*path) ? recordSimulation(*path, simulation, view.viewState())
                                                 : simulateInto(*path, simulation);
    const auto ifDrawn = [&](double value) {
        return outcome.frames > 0 ? nlohmann::ordered_json(value) : nlohmann::ordered_json();
    };
    const Load &load = *simulation.load;
    printResult(
        {
            {"timings", "simulated"},
            {"load", load.name},
            {"vsync", VsyncNames[static_cast<std::size_t>(load.vsync)]},
            {"timer", GpuTimerNames[static_cast<std::size_t>(load.timer)]},
            {"governor", GovernorNames[static_cast<std::size_t>(simulation.governor)]},
            {"screen", screen.id},
            {"frames", outcome.frames},
            {"meanFps", ifDrawn(static_cast<double>(outcome.frames) / Seconds(outcome.drawing).count())},
            {"meanScale", ifDrawn(outcome.meanScale)},
            {"changesPerMinute", ifDrawn(outcome.perMinute(outcome.changes))},
            {"score", ifDrawn(100 * outcome.score / oracleScore(simulation))},
        },
        format);
    return Exit::Done;
}

} // namespace

Command simulateCommand()
{
    return {"simulate"_L1,
            u"[PROJECT] --load NAME|FILE"_s,
            u"Run a governor against a modelled load, without rendering"_s,
            1,
            options::forPlanning({&options::Load, &options::Vsync, &options::Timer, &options::MaxFps, &Length,
                                  &Seed, &FramesFile, &options::Format}),
            runSimulate};
}

} // namespace viewfit
