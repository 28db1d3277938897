#pragma once

#include "recording/events/Event.h"

namespace viewfit {

/// Tells a second run all that happened to a recorded one, so that it comes to the same decisions.
class RunReplayer
{
public:
    /// Returns what it decided itself, if the event is a step.
    std::optional<Decision> apply(const Event &event);

    /// Tells the events with which a recording would begin here.
    void begin(const EventSink &sink, Milliseconds lag = {}) const;

    const Run &run() const { return m_run; }

private:
    Run m_run{Policy{}};
    SceneSet m_scene;
};

} // namespace viewfit
