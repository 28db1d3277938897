#pragma once

#include "link/calibration/Measurement.h"
#include "link/protocol/Protocol.h"
#include "planner/run/FrameRecord.h"

namespace viewfit {

/// Steers a game through plans that differ by one lever at a time, round after round, and measures
/// each. A frame that makes its refresh hides its cost, so it is drawn over and over until it takes several.
/// A game that cannot do that is given more pixels instead. It reads no clock but that of the frames.
class Calibration
{
public:
    static constexpr Seconds UsualLength{30};

    /// It runs for at least one round, however long that takes.
    explicit Calibration(bool canRepeat, Seconds length = UsualLength);

    const Steering &steering() const { return m_steering; }

    /// Give it the events that follow once the game has obeyed steering(). Returns true if that has changed.
    bool take(const Event &event);

    bool isDone() const { return progress() == 1; }
    /// It goes from 0 to 1.
    double progress() const;

    /// Returns the inputs of the game left to itself. It must be done.
    const Inputs &ownInputs() const { return m_own.inputs; }
    const std::vector<Measurement> &measurements() const { return m_measurements; }
    /// Returns the least CPU time of a frame that was drawn once. A busy GPU makes the CPU wait in the
    /// others.
    Milliseconds leastWork() const { return m_leastWork; }
    /// Returns the factor on every plan's density, which is 1 unless the game cannot repeat a frame.
    double boost() const { return m_boost; }

private:
    struct Trial
    {
        std::string name;
        double densityShare = 1;
        Pins pins;
        int repeats = 0; ///< It is 0 until the trial has run.
    };

    void listTrials(const FrameRecord &own);
    bool judge();
    bool addLoad(const Measurement &measured);
    void steer();

    bool m_canRepeat;
    Seconds m_length;
    Steering m_steering{.scale = 1, .continuous = true};
    Decision m_own;
    std::vector<Trial> m_trials;       ///< It is empty until the game's own plan is known.
    std::vector<FrameRecord> m_frames; ///< These are the trial's so far, since the game last made anything.
    std::vector<Measurement> m_measurements;
    std::optional<Milliseconds> m_lastTime;
    Milliseconds m_elapsed{};
    Milliseconds m_leastWork = Milliseconds::max();
    double m_boost = 1;
};

} // namespace viewfit
