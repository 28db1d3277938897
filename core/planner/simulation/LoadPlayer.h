#pragma once

#include "planner/run/Run.h"
#include "planner/simulation/ModelledDevice.h"

namespace viewfit {

/// Plays a modelled device in step with a host's clock. A fast host waits for the device; a slow one cannot
/// draw each of its frames, so the run takes several steps in a tick and the host draws the last.
class LoadPlayer
{
public:
    explicit LoadPlayer(std::shared_ptr<const Load> load) : m_device(std::move(load), 1) {}

    /// Goes back to the start of the load.
    void rewind() { *this = LoadPlayer(m_device.sharedLoad()); }

    ModelledDevice &device() { return m_device; }
    const ModelledDevice &device() const { return m_device; }

    /// Returns the time at which the device finishes its last frame.
    std::optional<Milliseconds> busyUntil() const { return m_busyUntil; }
    /// Tells whether the load is in a phase that draws no frames.
    bool isIdle(Milliseconds now) const;

    /// Returns whether the frame that the pacer has let through is one for the device to time.
    bool begin(const Pace &pace);
    /// Times the frame just decided, and shows the run what it cost.
    ModelledFrame play(Run &run, const Decision &decision, const SceneCounter &count = {});
    /// Tells whether the device would have begun another frame by `now`.
    bool isBehind(Milliseconds now) const;

private:
    Milliseconds tolerance() const;

    ModelledDevice m_device;
    std::optional<Milliseconds> m_busyUntil;
    bool m_afterBreak = true;
};

} // namespace viewfit
