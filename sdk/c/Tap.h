#pragma once

#include "recording/events/Event.h"

namespace viewfit {

/// Hears all that happens to a GameRun, each event just after it has taken effect.
class Tap
{
public:
    /// A run has room for one of each.
    enum class Slot : std::uint8_t { Recording, LastMoments, Link };

    Tap() = default;
    Tap(const Tap &) = delete;
    Tap &operator=(const Tap &) = delete;
    virtual ~Tap() = default;

    /// `lines` are those of a recording, and follow on from GameRun::beginning().
    virtual void hear(const GameEvent &event, std::string_view lines) = 0;

    virtual bool wantsFrame() const { return false; }
    /// It may change the run, and the inputs of the step.
    virtual void beforeStep(Inputs & /*inputs*/) {}
};

} // namespace viewfit
