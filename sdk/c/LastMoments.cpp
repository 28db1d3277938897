#include "c/LastMoments.h"

#include <utility>

namespace viewfit {

LastMoments::LastMoments(GameRun &game, int frames)
    : m_game(game), m_frames(frames), m_newer{game.beginning()}
{
}

void LastMoments::hear(const GameEvent &event, std::string_view lines)
{
    constexpr std::size_t MostFrameBytes = 4000;
    constexpr std::size_t LeastRoom = 100'000;
    m_newer.lines += lines;
    m_newer.frames += std::holds_alternative<Stepped>(event) ? 1 : 0;
    if (m_newer.frames >= m_frames
        || m_newer.lines.size() > LeastRoom + MostFrameBytes * static_cast<std::size_t>(m_frames))
        m_older = std::exchange(m_newer, {m_game.beginning()});
}

const std::string &LastMoments::text()
{
    m_text = m_game.openingLines(m_older ? m_older->begun : m_newer.begun);
    if (m_older)
        m_text += m_older->lines;
    return m_text += m_newer.lines;
}

} // namespace viewfit
