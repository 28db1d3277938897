#pragma once

#include "planner/run/Drawn.h"
#include "planner/run/Run.h"
#include "planner/run/ViewState.h"
#include "planner/simulation/ModelledDevice.h"

// What happens to a run. Told to another Run in the same order, these bring it to the same decisions.
namespace viewfit {

/// Run::step() was called with the decision's inputs and pace.
struct Stepped
{
    Milliseconds time{};
    Seconds sceneTime{};
    ViewState viewState;
    bool simulated = false; ///< Its timings, if it gets any, come from a modelled load.
    Decision decision;
};

/// Run::observe() was given this timing.
struct Timed
{
    FrameTiming timing;
    std::optional<Milliseconds> loneDuration; ///< Of a modelled frame that has no interval.
    bool workUnknown = false;                 ///< As in an imported log that lacks it.
};

inline Timed timedOf(const ModelledFrame &frame)
{
    return {frame.timing, frame.timing.interval ? std::nullopt : std::optional(frame.duration)};
}

/// The renderer has drawn a frame.
struct Shown
{
    std::int64_t frame = 0;
    Drawn drawn;
    Milliseconds renderWork{}; ///< CPU time on the render thread.
    Milliseconds uploadWork{}; ///< The part of it that went on uploads.
};

/// A worker has finished a floor, a mesh level or some sectors.
struct AssetMade
{
    enum class Kind : std::uint8_t { Floor, MeshLod, SectorBatch };

    Kind kind = Kind::Floor;
    double value = 0; ///< Its scale, its cell, or how many.
    Milliseconds start{};
    Milliseconds duration{};
};

/// Run::restart(), whether or not the policy is another.
struct Restarted
{
    std::shared_ptr<const Policy> policy;
};

struct GovernorRestarted
{
    GovernorKind kind = GovernorKind::Classic;
};

struct Retried
{
};

using RunEvent =
    std::variant<Stepped, Timed, GpuTiming, Shown, AssetMade, Restarted, GovernorRestarted, Retried>;

} // namespace viewfit
