#pragma once

#include "planner/run/FrameRecord.h"

#include <deque>
#include <span>
#include <utility>

namespace viewfit {

/// Keeps the latest frames and probes, which every panel reads.
class FrameLog
{
public:
    static constexpr std::size_t MaxFrames = 2000;
    static constexpr std::size_t MaxProbes = 200;

    /// Frames must come numbered one after another.
    void add(const FrameRecord &record);
    /// Returns the log of one frame of a recording, whose `probes` come oldest first.
    static FrameLog endingAt(const FrameRecord &record, std::span<const Probe> probes);
    void clearProbes() { m_probes.clear(); }

    /// Returns null for a frame that is not, or no longer, here.
    const FrameRecord *find(std::int64_t frame) const;
    FrameRecord *find(std::int64_t frame)
    {
        return const_cast<FrameRecord *>(std::as_const(*this).find(frame));
    }
    /// Returns the newest frame that has been drawn, or null.
    const FrameRecord *lastDrawn() const;

    /// Averages the last half second of unbroken drawing. Returns nothing if the newest frame stood alone.
    std::optional<Reading> recent() const;

    /// The oldest comes first.
    const std::deque<FrameRecord> &frames() const { return m_frames; }
    const std::deque<Probe> &probes() const { return m_probes; }

private:
    void note(const Probe &probe);

    std::deque<FrameRecord> m_frames;
    std::deque<Probe> m_probes;
};

} // namespace viewfit
