#pragma once

#include "recording/events/Event.h"

namespace viewfit {

/// Joins what a game sends, across its gaps and its connections, into the events of one recording. A game
/// says "begin" after each gap, with whatever frame it has reached. Here the frames go on one after another.
class Splicer
{
public:
    /// Tells the sink what the event becomes. `now` is on the listener's own clock. Throws an InputError for
    /// an event that no recording could hold here, and then has told nothing.
    void take(Event event, Milliseconds now, const EventSink &sink);

    /// The connection has ended, so the next event must begin a run.
    void breakOff(Milliseconds now);

    /// Returns the number here of a frame that the game has named since its last "begin".
    std::int64_t numberOf(std::int64_t gamesFrame) const { return gamesFrame + m_shift; }
    std::int64_t nextFrame() const { return m_nextFrame.value_or(0); }
    /// News of a frame before this one is of a frame that was lost.
    std::int64_t resumedAt() const { return m_resumedAt; }

private:
    void begin(const Begun &begun, Milliseconds now, const EventSink &sink);

    std::optional<std::int64_t> m_nextFrame; ///< It is absent until the first run has begun.
    std::int64_t m_shift = 0;
    std::int64_t m_resumedAt = 0;
    Milliseconds m_lastTime = -Milliseconds::max();
    std::optional<Milliseconds> m_brokenAt;
};

} // namespace viewfit
