#pragma once

#include "planner/policy/Levers.h"
#include "planner/policy/Units.h"

#include <optional>

namespace viewfit {

/// Holds the means over one measuring window.
struct Reading
{
    Milliseconds interval{};
    Milliseconds work{};
    std::optional<Milliseconds> gpu; ///< It is absent if there is no timer.

    double fps() const { return Seconds(1) / interval; }
    bool operator==(const Reading &) const = default;
};

/// Adds up a measuring window while it is open.
struct ReadingSum
{
    int frames = 0;
    int gpuFrames = 0;
    Milliseconds elapsed{};
    Milliseconds work{};
    Milliseconds gpu{};

    void addFrame(Milliseconds interval, Milliseconds frameWork)
    {
        ++frames;
        elapsed += interval;
        work += frameWork;
    }

    void addGpuTime(Milliseconds time)
    {
        ++gpuFrames;
        gpu += time;
    }

    /// The window must hold a frame.
    Reading mean() const
    {
        return {elapsed / frames, work / frames,
                gpuFrames > 0 ? std::optional(gpu / gpuFrames) : std::nullopt};
    }
};

/// Records one move of the adaptive scale or of the other levers, and what came of it.
struct Probe
{
    enum class Verdict : std::uint8_t {
        Pending,
        Kept,
        Undone,
        Raised,      ///< It was a step up, and it stands.
        Interrupted, ///< The canvas changed before it could be judged. It is taken back, but not counted.
    };

    enum class Trigger : std::uint8_t {
        Slow,     ///< The rate fell.
        Held,     ///< The rate held for long enough.
        Forecast, ///< GPU times point to a better scale.
        Search,   ///< The probe before left room for a better one.
        Recheck,  ///< Enough time has passed that the load may have changed unseen.
    };

    std::int64_t frame = 0; ///< The new scale begins with this frame.
    double fromScale = 1;
    double toScale = 1;
    Reading before;
    std::optional<Reading> after;
    Verdict verdict = Verdict::Pending;
    Trigger trigger = Trigger::Slow;
    LeverSteps fromSteps;
    LeverSteps toSteps;

    bool movesLevers() const { return fromSteps != toSteps; }
    bool isStepUp() const { return toScale > fromScale || toSteps.total() < fromSteps.total(); }
    bool operator==(const Probe &) const = default;
};

/// Says what the governor is doing, or why it is doing nothing.
enum class GovernorState : std::uint8_t {
    Measuring,
    FastEnough,
    NotGpuBound,
    AtLowest,
    Probing,
    LockedOut,
    BackedOff, ///< Frames are slow, but lower quality would not pay. It will check again.
    Pinned,
};

struct GovernorStatus
{
    GovernorState state = GovernorState::Measuring;
    std::optional<Reading> reading; ///< It comes from the last window that closed.
    std::optional<Probe> probe;     ///< This is the latest, whether pending or judged.
    int undoneProbes = 0;

    Probe *pendingProbe() { return probe && probe->verdict == Probe::Verdict::Pending ? &*probe : nullptr; }

    bool operator==(const GovernorStatus &) const = default;
};

} // namespace viewfit
