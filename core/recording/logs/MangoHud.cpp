#include "recording/logs/MangoHud.h"

#include "formats/text/InputError.h"
#include "planner/policy/Format.h"
#include "recording/analysis/Summary.h"

namespace viewfit {

namespace {

std::string gpuOf(const std::vector<Cells> &preamble)
{
    for (std::size_t row = 0; row + 1 < preamble.size(); ++row) {
        if (std::string name = LogColumn(preamble[row], {"gpu"}).text(preamble[row + 1]); !name.empty())
            return name;
    }
    return "an unnamed GPU";
}

/// With log_interval set, a row holds the one frame that came last, and the rest are lost.
void checkRowPerFrame(const std::vector<Milliseconds> &frameTimes, const std::vector<Milliseconds> &gaps)
{
    if (gaps.empty())
        return;
    const Milliseconds gap = percentileOf(gaps, 0.5);
    const Milliseconds frame = percentileOf(frameTimes, 0.5);
    if (gap > 1.25 * frame || gap < frame / 1.25)
        throw InputError(
            formatted("has no row per frame: its rows are {:.3g} ms apart, and its frames take {:.3g} ms. "
                      "Log again with MangoHud's log_interval=0",
                      gap.count(), frame.count()));
}

} // namespace

TimingLog readMangoHud(LogTable &table)
{
    const LogColumn fps(table.headings(), {"fps"});
    const LogColumn frameTime(table.headings(), {"frametime"});
    const LogColumn elapsed(table.headings(), {"elapsed"});

    std::vector<Milliseconds> frameTimes;
    std::vector<Milliseconds> gaps;
    std::optional<Milliseconds> before;
    TimingLog log{RecordingHeader::Source::MangoHud};
    log.cutShort = !table.readRows(frameTime, [&](const Cells &row) {
        const Milliseconds time = frameTime.time(row).value_or(Milliseconds{});
        if (time <= Milliseconds{}) // Its rate is infinite.
            return;
        // Releases before 0.7 wrote microseconds, which the rate beside them tells.
        const bool inMicroseconds =
            fps.number(row, 1e9, "frames a second").value_or(0) * Seconds(time).count() > 30;
        frameTimes.push_back(inMicroseconds ? time / 1000 : time);
        if (const auto nanoseconds = elapsed.number(row, 1e18, "nanoseconds")) {
            const Milliseconds now(*nanoseconds / 1e6);
            if (before)
                gaps.push_back(now - *before);
            before = now;
        }
    });
    checkRowPerFrame(frameTimes, gaps);

    SwapChain &chain = log.chains.emplace_back(SwapChain{gpuOf(table.preamble())});
    for (const Milliseconds time : frameTimes)
        chain.presents.push_back({time});
    return log;
}

} // namespace viewfit
