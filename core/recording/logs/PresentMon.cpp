#include "recording/logs/PresentMon.h"

#include "formats/text/InputError.h"
#include "formats/text/Suggestion.h"

#include <map>

namespace viewfit {

namespace {

struct PresentMonColumns
{
    const Cells &headings;
    LogColumn application{headings, {"Application"}};
    LogColumn process{headings, {"ProcessID"}};
    LogColumn address{headings, {"SwapChainAddress"}};
    LogColumn frameType{headings, {"FrameType"}};
    LogColumn betweenPresents{headings, {"MsBetweenPresents"}};
    LogColumn betweenAppFrames{headings, {"FrameTime", "MsBetweenAppStart"}};
    LogColumn cpu{headings, {"MsCPUBusy", "CPUBusy"}};
    LogColumn gpu{headings, {"MsGPUBusy", "GPUBusy", "msGPUActive"}};
};

/// Any other type names what generated the frame, such as AMD AFMF or Intel XeSS-FG.
bool isGenerated(std::string_view frameType)
{
    constexpr auto Rendered = std::to_array<std::string_view>(
        {"", "na", "application", "notset", "unknown", "unspecified", "repeated"});
    return std::ranges::find(Rendered, lowerCase(frameType)) == Rendered.end();
}

class ChainReader
{
public:
    explicit ChainReader(SwapChain chain) : m_chain(std::move(chain)) {}

    void add(const PresentMonColumns &columns, const Cells &row)
    {
        const auto sincePresent = columns.betweenPresents.time(row);
        if (isGenerated(columns.frameType.text(row))) {
            ++m_chain.generatedFrames;
            m_skipped += sincePresent.value_or(Milliseconds{});
            return;
        }
        const Milliseconds skipped = std::exchange(m_skipped, {});
        m_chain.presents.push_back({sincePresent ? std::optional(*sincePresent + skipped) : std::nullopt,
                                    columns.cpu.time(row), columns.gpu.time(row)});
        m_appIntervals.push_back(columns.betweenAppFrames.time(row));
    }

    SwapChain finish(const PresentMonColumns &columns)
    {
        // A driver's generated frames repeat their present's row, so the application's own clock is the
        // surer.
        if (columns.betweenAppFrames.exists()
            && (m_chain.generatedFrames > 0 || !columns.betweenPresents.exists())) {
            for (std::size_t i = 0; i < m_appIntervals.size(); ++i)
                m_chain.presents[i].interval = m_appIntervals[i];
        }
        return std::move(m_chain);
    }

private:
    SwapChain m_chain;
    std::vector<std::optional<Milliseconds>> m_appIntervals;
    Milliseconds m_skipped{}; ///< It adds up the intervals of generated frames since the last rendered one.
};

} // namespace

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

TimingLog readPresentMon(LogTable &table)
{
    const PresentMonColumns columns{table.headings()};
    if (!columns.betweenPresents.exists() && !columns.betweenAppFrames.exists())
        throw InputError("has no column of frame times: MsBetweenPresents, or FrameTime");

    std::vector<ChainReader> readers;
    std::map<std::pair<std::string, std::string>, std::size_t> indices;
    TimingLog log;
    log.cutShort = !table.readRows(columns.address, [&](const Cells &row) {
        const std::pair key(columns.process.text(row), plainAddress(columns.address.text(row)));
        const auto [entry, isNew] = indices.try_emplace(key, readers.size());
        if (isNew)
            readers.emplace_back(SwapChain{columns.application.text(row), key.first, key.second});
        readers[entry->second].add(columns, row);
    });
    for (ChainReader &reader : readers)
        log.chains.push_back(reader.finish(columns));
    std::ranges::stable_sort(log.chains, std::greater(), [](const SwapChain &chain) {
        return std::pair(lowerCase(chain.application) != "dwm.exe", chain.presents.size());
    });
    return log;
}

} // namespace viewfit
