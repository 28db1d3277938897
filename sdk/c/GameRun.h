#pragma once

#include "c/viewfit.h"
#include "planner/rules/MeshLodRule.h"
#include "planner/run/Run.h"
#include "recording/events/Event.h"

namespace viewfit {

/// Wraps a Run with what a C caller does not keep between calls: the device, the last decision and the pace.
class GameRun
{
public:
    /// A text with no data gives the default policy. An empty file is a mistake, and is refused.
    GameRun(std::string_view policy, const viewfit_options &options);

    const Run &run() const { return m_run; }
    const Hardware &hardware() const { return m_standing.hardware; }
    /// Throws a BadArgument before the first step under this policy, and so does lodRule().
    const Decision &decision() const;
    const MeshLodRule &lodRule() const;

    void setPolicy(std::string_view text);
    void setLever(std::size_t index, const GameLever &lever) { m_standing.gameLevers.at(index) = lever; }

    viewfit_verdict tick(Milliseconds now, bool changed);
    void step(const viewfit_inputs &given, Milliseconds now);
    void observe(const FrameTiming &timing);
    void observe(const GpuTiming &timing);
    bool redrawShadow(ShadowChange change);

    /// The text lasts until the next call.
    const std::string &reasonAbout(int topic);

    /// All that happens from now on goes to the sink, which may be empty.
    void setSink(EventSink sink) { m_sink = std::move(sink); }
    void tell(const auto &event) const
    {
        if (m_sink)
            m_sink(event);
    }

private:
    Policy read(std::string_view text) const;
    void checkStepped(std::int64_t frame) const;

    std::string m_policyName;
    unsigned m_fixedLevers;
    Run m_run;
    Inputs m_standing;
    std::optional<Decision> m_decision;
    MeshLodRule m_lodRule;
    Milliseconds m_now = -Milliseconds::max();
    Pace m_pace; ///< The last tick gave it for the next step.
    std::string m_reason;
    EventSink m_sink;
};

} // namespace viewfit

struct viewfit_run : viewfit::GameRun // NOLINT(readability-identifier-naming)
{
    using GameRun::GameRun;
};
