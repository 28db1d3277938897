#include "recording/logs/TimingLog.h"

#include "formats/text/InputError.h"
#include "formats/text/Suggestion.h"
#include "planner/policy/Format.h"
#include "recording/analysis/Summary.h"
#include "recording/logs/MangoHud.h"
#include "recording/logs/PresentMon.h"

namespace viewfit {

namespace {

TimingLog readEitherLog(std::string_view text)
{
    if (auto table = LogTable::find(text, "SwapChainAddress"))
        return readPresentMon(*table);
    if (auto table = LogTable::find(text, "frametime");
        table && LogColumn(table->headings(), {"fps"}).exists())
        return readMangoHud(*table);
    if (LogTable::find(text, "Average FPS"))
        throw InputError("is MangoHud's summary, which has no row per frame; import the log beside it");
    throw InputError("not a log of PresentMon or MangoHud: no row near its top has the column "
                     "SwapChainAddress, or fps and frametime");
}

} // namespace

std::string SwapChain::title() const
{
    return address.empty() ? application : formatted("{} ({}) {}", application, processId, address);
}

bool SwapChain::answersTo(std::string_view name) const
{
    return name == processId || name == title() || lowerCase(name) == lowerCase(application)
           || plainAddress(name) == address;
}

TimingLog parseTimingLog(std::string_view text, std::string_view fileName)
try {
    TimingLog log = readEitherLog(text);
    std::erase_if(log.chains, [](const SwapChain &chain) { return chain.presents.empty(); });
    if (log.chains.empty())
        throw InputError("has a header, but no frames that the game drew");
    return log;
} catch (const InputError &error) {
    throw InputError(formatted("{}: {}", fileName, error.what()));
}

double likelyRefreshHz(const SwapChain &chain)
{
    std::vector<Milliseconds> intervals;
    for (const SwapChain::Present &present : chain.presents) {
        if (present.interval > Milliseconds{})
            intervals.push_back(present.interval.value_or(Milliseconds{}));
    }
    const double fps = intervals.empty() ? 0 : Seconds(1) / percentileOf(std::move(intervals), 0.5);
    for (const double hz : {60, 75, 90, 120, 144, 165, 240, 360, 500}) {
        if (fps < 1.03 * hz)
            return hz;
    }
    return 1000;
}

Recording recordingOf(const TimingLog &log, const SwapChain &chain, const ImportSetting &setting)
{
    Inputs inputs = setting.inputs;
    inputs.pinnedScale = 1;
    Run run(setting.policy);
    const PixelSize buffer = forecast(setting.policy, inputs).buffer;

    Recording recording;
    recording.header = {
        log.source,
        chain.title(),
        {formatted("The timings are {}'s. A log does not say what was drawn, so each frame is taken as "
                   "{} × {} at {:.4g} Hz, and the built-in scene stands in for the picture.",
                   log.source == RecordingHeader::Source::MangoHud ? "MangoHud" : "PresentMon", buffer.width,
                   buffer.height, inputs.refreshHz)}};
    if (chain.generatedFrames > 0)
        recording.header.notes.push_back(
            formatted("The game did not draw {} of the log's frames, which were generated and are left out.",
                      chain.generatedFrames));
    if (log.cutShort)
        recording.header.notes.emplace_back("The log ends in part of a row, which is left out.");
    recording.add(Begun{std::make_shared<const Run>(run)});
    recording.add(setting.scene);
    Milliseconds time{};
    for (const SwapChain::Present &present : chain.presents) {
        const Decision decision = run.step(inputs, time);
        recording.add(Stepped{time, time, setting.viewState, false, decision});
        const auto interval = present.interval > Milliseconds{} ? present.interval : std::nullopt;
        recording.add(Timed{.timing = {decision.frame, interval, present.cpu.value_or(Milliseconds{})},
                            .workUnknown = !present.cpu});
        // A log taken without GPU tracking has zeros.
        if (present.gpu && *present.gpu > Milliseconds{})
            recording.add(GpuTiming{decision.frame, *present.gpu});
        time += interval.value_or(Milliseconds{});
    }
    return recording;
}

} // namespace viewfit
