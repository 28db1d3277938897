#include "runtime/loop/FrameLog.h"

#include <ranges>

namespace viewfit {

void FrameLog::add(const FrameRecord &record)
{
    m_frames.push_back(record);
    if (m_frames.size() > MaxFrames)
        m_frames.pop_front();
    if (record.followsGap && !m_probes.empty() && m_probes.back().verdict == Probe::Verdict::Pending)
        m_probes.back().verdict = Probe::Verdict::Interrupted;
    for (const auto &probe : {record.decision.settledProbe, record.decision.governor.probe}) {
        if (probe)
            note(*probe);
    }
}

FrameLog FrameLog::endingAt(const FrameRecord &record, std::span<const Probe> probes)
{
    const auto end = std::ranges::upper_bound(probes, record.decision.frame, {}, &Probe::frame);
    FrameLog log;
    log.m_frames = {record};
    log.m_probes.assign(end - std::min<std::ptrdiff_t>(end - probes.begin(), MaxProbes), end);
    return log;
}

void FrameLog::note(const Probe &probe)
{
    if (m_probes.empty() || m_probes.back().frame < probe.frame)
        m_probes.push_back(probe);
    else if (m_probes.back().frame == probe.frame)
        m_probes.back() = probe;
    if (m_probes.size() > MaxProbes)
        m_probes.pop_front();
}

const FrameRecord *FrameLog::find(std::int64_t frame) const
{
    const std::int64_t index = m_frames.empty() ? -1 : frame - m_frames.front().decision.frame;
    return index >= 0 && index < std::ssize(m_frames) ? &m_frames[static_cast<std::size_t>(index)] : nullptr;
}

const FrameRecord *FrameLog::lastDrawn() const
{
    const auto found = std::find_if(m_frames.rbegin(), m_frames.rend(),
                                    [](const FrameRecord &record) { return record.drawn.has_value(); });
    return found == m_frames.rend() ? nullptr : &*found;
}

std::optional<Reading> FrameLog::recent() const
{
    constexpr Milliseconds Span(500);
    constexpr int LeastFrames = 4; // GPU times come late, so the newest two have none.
    ReadingSum sum;
    for (const FrameRecord &record : m_frames | std::views::reverse) {
        if (record.timings == Timings::Awaited)
            continue;
        if (!record.timing.interval || (sum.elapsed >= Span && sum.frames >= LeastFrames))
            break;
        sum.addFrame(*record.timing.interval, record.timing.work);
        if (record.gpu)
            sum.addGpuTime(*record.gpu);
    }
    return sum.frames > 0 ? std::optional(sum.mean()) : std::nullopt;
}

} // namespace viewfit
