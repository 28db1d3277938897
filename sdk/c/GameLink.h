#pragma once

#include "c/GameRun.h"
#include "link/protocol/Protocol.h"

namespace viewfit {

/// Is a game's end of one connection to Viewfit, without the transport. Commands wait for the next step, so
/// that no frame is drawn half under one plan and half under another.
class GameLink : public Tap
{
public:
    /// Past this, lines are dropped until the transport has taken what is there.
    static constexpr std::size_t MaxHeldBytes = 1'000'000;

    GameLink(GameRun &game, Hello hello);

    void hear(const GameEvent &event, std::string_view lines) override;
    bool wantsFrame() const override;
    void beforeStep(Inputs &inputs) override;

    /// Throws an InputError, and then has changed nothing.
    void receive(std::string_view message);
    /// The text lasts until the next call.
    const std::string &take();
    viewfit_wishes wishes() const;
    void pictured();
    bool hasFakedScreen() const { return m_hasFakedScreen; }

private:
    /// Holds the commands that have come since the last step.
    struct Due
    {
        std::shared_ptr<const Policy> policy;
        bool restart = false;
        bool retry = false;
    };

    void begin();
    void write(std::string_view event, auto message);

    GameRun &m_game;
    std::string m_held;
    bool m_isDropping = false;
    std::string m_message;

    Steering m_steering;
    Due m_due;
    bool m_hasFakedScreen = false;
    bool m_wantsPicture = false;
    std::int64_t m_received =
        0; ///< These are the serials of the last command, and of the last one confirmed.
    std::int64_t m_confirmed = 0;
};

} // namespace viewfit
