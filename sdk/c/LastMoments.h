#pragma once

#include "c/GameRun.h"

namespace viewfit {

/// Keeps a run's latest frames as the lines of a recording. They lie in two stretches, of which each could
/// begin a file. When the newer is full, the older is dropped whole.
class LastMoments : public Tap
{
public:
    LastMoments(GameRun &game, int frames);

    void hear(const GameEvent &event, std::string_view lines) override;

    /// The text lasts until the next call.
    const std::string &text();

private:
    struct Stretch
    {
        Begun begun;
        std::string lines;
        int frames = 0;
    };

    GameRun &m_game;
    int m_frames;
    std::optional<Stretch> m_older;
    Stretch m_newer;
    std::string m_text;
};

} // namespace viewfit
