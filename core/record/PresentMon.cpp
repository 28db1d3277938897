#include "record/PresentMon.h"

#include "files/CsvReader.h"
#include "files/InputError.h"
#include "files/Suggestion.h"
#include "plan/Format.h"
#include "record/Summary.h"

#include <charconv>
#include <map>

namespace viewfit {
namespace {

using Cells = std::vector<std::string>;

/// A spreadsheet writes 1216.9 as 1216,9 in much of the world, and may group it: 1,216.9, 1.216,9 or 1 216,9.
std::string withDecimalPoint(std::string number)
{
    const std::size_t point = number.find_last_of(",.");
    if (point == std::string::npos)
        return number;
    const std::string_view other = number[point] == '.' ? "," : ".";
    number[point] = '.';
    // No frame takes a million milliseconds, so there is at most one such mark.
    for (const std::string_view mark : std::array<std::string_view, 4>{other, " ", "\u00A0", "\u202F"}) {
        if (const std::size_t at = number.find(mark); at > 0 && at < point && at + mark.size() + 3 == point)
            return number.erase(at, mark.size());
    }
    return number;
}

/// A column of the log, under whichever name its dialect gives it.
class LogColumn
{
public:
    LogColumn(const Cells &headings, std::initializer_list<std::string_view> names)
    {
        for (const std::string_view name : names) {
            const auto found = std::ranges::find(headings, lowerCase(name), lowerCase);
            if (found != headings.end() && !exists()) {
                m_name = *found;
                m_index = static_cast<std::size_t>(found - headings.begin());
                if (std::ranges::count(headings, lowerCase(name), lowerCase) > 1)
                    throw InputError(formatted("there are two columns named {}", name));
            }
        }
    }

    bool exists() const { return !m_name.empty(); }
    std::string text(const Cells &row) const { return exists() && m_index < row.size() ? row[m_index] : ""; }

    std::optional<Milliseconds> time(const Cells &row) const
    {
        std::string cell = lowerCase(text(row));
        if (cell.empty() || cell == "na" || cell == "n/a")
            return std::nullopt;
        cell = withDecimalPoint(cell);
        double value = 0;
        const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
        const bool plausible = value >= 0 && value <= 86.4e6;
        if (error != std::errc() || end != cell.data() + cell.size() || !plausible)
            throw InputError(
                formatted("{}: expected milliseconds or NA, found \"{:.40}\"", m_name, text(row)));
        return Milliseconds(value);
    }

private:
    std::string m_name;
    std::size_t m_index = 0;
};

struct LogColumns
{
    explicit LogColumns(const Cells &headings)
        : application(headings, {"Application"}),
          process(headings, {"ProcessID"}),
          address(headings, {"SwapChainAddress"}),
          interval(headings, {"MsBetweenPresents", "FrameTime", "MsBetweenAppStart"}),
          cpu(headings, {"MsCPUBusy", "CPUBusy"}),
          gpu(headings, {"MsGPUBusy", "GPUBusy", "msGPUActive"})
    {
    }

    LogColumn application;
    LogColumn process;
    LogColumn address;
    LogColumn interval;
    LogColumn cpu;
    LogColumn gpu;
};

std::string plainAddress(std::string_view written)
{
    std::string digits = lowerCase(written);
    digits.erase(0, digits.starts_with("0x") ? 2 : 0);
    digits.erase(0, digits.find_first_not_of('0'));
    std::ranges::transform(digits, digits.begin(), [](char c) {
        return c >= 'a' && c <= 'f' ? static_cast<char>(c - 'a' + 'A') : c;
    });
    return "0x" + (digits.empty() ? "0" : digits);
}

std::vector<SwapChain> readChains(CsvReader &reader, const Cells &headings, bool endsInNewline)
{
    const LogColumns columns(headings);
    if (!columns.interval.exists())
        throw InputError("has no column of frame times: MsBetweenPresents, or FrameTime");
    std::vector<SwapChain> chains;
    std::map<std::pair<std::string, std::string>, std::size_t> indices;
    for (Cells row = reader.next(); !row.empty(); row = reader.next()) {
        if (row == headings || columns.address.text(row).empty()) // A second log's header, or a total.
            continue;
        if (row.size() < headings.size() && !endsInNewline && CsvReader(reader).next().empty()) {
            for (SwapChain &chain : chains)
                chain.cutShort = true;
            break;
        }
        try {
            if (row.size() > headings.size())
                throw InputError(formatted("has {} cells under {} headings", row.size(), headings.size()));
            const std::pair key(columns.process.text(row), plainAddress(columns.address.text(row)));
            const auto [entry, isNew] = indices.try_emplace(key, chains.size());
            if (isNew)
                chains.push_back({columns.application.text(row), key.first, key.second});
            chains[entry->second].presents.push_back(
                {columns.interval.time(row), columns.cpu.time(row), columns.gpu.time(row)});
        } catch (const InputError &error) {
            throw InputError(formatted("line {}: {}", reader.line(), error.what()));
        }
    }
    if (chains.empty())
        throw InputError("has a header, but no frames");
    std::ranges::stable_sort(chains, std::greater(),
                             [](const SwapChain &chain) { return chain.presents.size(); });
    return chains;
}

} // namespace

bool SwapChain::answersTo(std::string_view name) const
{
    return name == processId || lowerCase(name) == lowerCase(application) || plainAddress(name) == address;
}

std::vector<SwapChain> parsePresentMon(std::string_view text, std::string_view fileName)
try {
    constexpr int MostRowsAbove = 20;
    constexpr std::size_t MostBytesAbove = 1 << 16;
    const std::string top = lowerCase(text.substr(0, MostBytesAbove));
    const std::size_t heading = top.find("swapchainaddress");
    // The delimiter is whichever stands nearest to that heading.
    const std::size_t after = top.find_first_of(",;\t", heading);
    CsvReader reader(text, after == std::string::npos ? ',' : top[after]);
    for (int row = 0; heading != std::string::npos && row <= MostRowsAbove; ++row) {
        if (const Cells headings = reader.next(); LogColumn(headings, {"SwapChainAddress"}).exists())
            return readChains(reader, headings, text.ends_with('\n'));
    }
    throw InputError("not a PresentMon log: no row near its top has the column SwapChainAddress");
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

Recording recordingOf(const SwapChain &chain, const ImportSetting &setting)
{
    Inputs inputs = setting.inputs;
    inputs.pinnedScale = 1;
    Run run(setting.policy);
    const PixelSize buffer = forecast(setting.policy, inputs).buffer;

    Recording recording;
    recording.header = {
        RecordingHeader::Source::PresentMon,
        chain.title(),
        {formatted(
            "The timings are PresentMon's. A log does not say what was drawn, so each frame is taken as "
            "{} × {} at {:.4g} Hz, and the built-in scene stands in for the picture.",
            buffer.width, buffer.height, inputs.refreshHz)}};
    recording.add(Begun{std::make_shared<const Run>(run)});
    recording.add(setting.scene);
    Milliseconds time{};
    for (const SwapChain::Present &present : chain.presents) {
        const Decision decision = run.step(inputs, time);
        recording.add(Stepped{time, time, setting.staging, false, decision});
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
