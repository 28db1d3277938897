#pragma once

#include "formats/documents/Project.h"
#include "planner/run/RunEvent.h"

#include <functional>

namespace viewfit {

/// A recording's first line holds this.
struct RecordingHeader
{
    enum class Source : std::uint8_t { Window, Simulate, Bench, PresentMon, WhatIf, MangoHud, Game };

    Source source = Source::Window;
    std::string device;             ///< It names what drew the frames, or was modelled.
    std::vector<std::string> notes; ///< Each is a sentence on what was assumed in making it.
    std::string original;           ///< A what-if departs from the recording at this path.
};

/// Holds the run as it stood when the recording began.
struct Begun
{
    std::shared_ptr<const Run> run;
    /// In a part of a simulated run, the first frame starts this much later than its time.
    Milliseconds lag{};
};

/// Sets the scene of the frames that follow.
struct SceneSet
{
    std::optional<SceneDescription> scene; ///< It is absent for the floor alone.
    std::string hash;                      ///< It covers the scene's files. A built-in scene has none.
    std::string embedded; ///< It names the model among the embedded files of that hash, if there are any.

    bool operator==(const SceneSet &) const = default;
};

/// Carries the next part of one of a model's files.
struct Embedded
{
    std::string hash;
    std::string name; ///< The name is a relative path.
    std::string base64;
};

struct Marker
{
    std::int64_t frame = 0;
    std::string text;
};

/// An event is a RunEvent, or one of those that only a recording has.
using Event = std::variant<Stepped, Timed, GpuTiming, Shown, AssetMade, Restarted, GovernorRestarted, Retried,
                           Begun, SceneSet, Embedded, Marker>;
using EventSink = std::function<void(const Event &)>;

inline Event toEvent(const RunEvent &event)
{
    return std::visit([](const auto &each) { return Event(each); }, event);
}

// Successive frames mostly decide alike, so a recording holds each of these parts only when it changes.

inline bool plansAlike(const Decision &a, const Decision &b)
{
    return a.plan == b.plan && a.buffer == b.buffer && a.zoomAtRest == b.zoomAtRest
           && a.deadline == b.deadline;
}

inline bool governsAlike(const Decision &a, const Decision &b)
{
    return a.governorKind == b.governorKind && a.governor == b.governor && a.settledProbe == b.settledProbe;
}

} // namespace viewfit
