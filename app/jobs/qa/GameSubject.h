#pragma once

#include "jobs/link/LinkedGame.h"
#include "jobs/qa/QaSubject.h"

namespace viewfit {

/// Has a linked game draw each of its shots. A case is a fresh run at a pinned scale, with nothing left to
/// load or make. One that a reload cuts short begins again.
class GameSubject : public QaSubject
{
public:
    struct Options
    {
        QStringList shots; ///< With none named, it takes all.
        double pinch = 1;
        double scale = 1;
        Seconds patience{}; ///< The game may take this long over each step of a case, or to come back.
    };

    /// A game that names no shots has this one, of whatever it shows.
    static constexpr std::string_view OwnView = "view";

    /// Throws an InputError for a shot that the game lacks.
    GameSubject(LinkedGame &game, Options options);

    std::string renderer() const override;
    /// Throws a RenderError if the game leaves for good.
    void capture(std::span<const QaCase> cases, const Baseline &baseline, const Listener &listener) override;

private:
    enum class Outcome : std::uint8_t { Done, Interrupted, TimedOut };

    CaseCapture captureOne(const QaCase &one);
    Outcome attempt(const QaCase &one, FrameRecord &frame, QImage &picture);
    Outcome await(const std::function<bool()> &holds);
    bool hasSettled(bool withShadow) const;

    LinkedGame &m_game;
    Options m_options;
    std::vector<std::string> m_shots;
    std::set<std::string> m_stuck; ///< These viewpoints have timed out, and would again.
};

} // namespace viewfit
