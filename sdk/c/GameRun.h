#pragma once

#include "c/Tap.h"
#include "c/viewfit.h"
#include "planner/rules/MeshLodRule.h"
#include "planner/run/Run.h"
#include "recording/events/RecordingWriter.h"

namespace viewfit {

/// Wraps a Run with what a C caller does not keep between calls: the device, the last decision and the pace.
class GameRun
{
public:
    /// A text with no data gives the default policy. An empty file is a mistake, and is refused.
    GameRun(std::string_view policy, const viewfit_options &options);

    const Run &run() const { return m_run; }
    /// Returns the policy before any lever was fixed in it.
    const Policy &givenPolicy() const { return m_given; }
    const Hardware &hardware() const { return m_standing.hardware; }
    /// Throws a BadArgument before the first step under this policy, and so does lodRule().
    const Decision &decision() const;
    const MeshLodRule &lodRule() const;

    void setPolicy(std::string_view text);
    // These three do as Run's own. A step must follow at once.
    void retune(const Policy &policy);
    void restart();
    void retry();
    /// The rules start afresh at the next step, and so forget a screen that was not the game's own.
    void forgetScreen() { m_forgetsScreen = true; }
    void setLever(std::size_t index, const GameLever &lever) { m_standing.gameLevers.at(index) = lever; }

    viewfit_verdict tick(Milliseconds now, bool changed);
    void step(const viewfit_inputs &given, Milliseconds now);
    void observe(const FrameTiming &timing);
    void observe(const GpuTiming &timing);
    bool redrawShadow(ShadowChange change);
    /// `start` is on the clock of the steps.
    void addSpan(std::string_view name, Milliseconds start, Milliseconds duration);

    /// The text lasts until the next call.
    const std::string &reasonAbout(int topic);

    std::unique_ptr<Tap> &tap(Tap::Slot slot) { return m_taps[static_cast<std::size_t>(slot)]; }
    const Tap *tap(Tap::Slot slot) const { return m_taps[static_cast<std::size_t>(slot)].get(); }
    bool isTapped() const { return m_taps != decltype(m_taps)(); }
    void tell(const GameEvent &event);
    /// Returns the event with which a recording would begin here. The lines from now on need none before it.
    Begun beginning();
    /// Returns the first lines of a recording that begins with this event.
    std::string openingLines(const Begun &begun) const;

private:
    Policy read(std::string_view text) const;
    Policy withFixedLevers(Policy policy) const;
    void checkStepped(std::int64_t frame) const;

    std::string m_policyName;
    unsigned m_fixedLevers;
    Policy m_given;
    Run m_run;
    Inputs m_standing;
    std::optional<Decision> m_decision;
    MeshLodRule m_lodRule;
    Milliseconds m_now = -Milliseconds::max();
    Milliseconds m_steppedAt{};
    Pace m_pace; ///< The last tick gave it for the next step.
    bool m_forgetsScreen = false;
    std::string m_reason;
    std::array<std::unique_ptr<Tap>, 3> m_taps;
    RecordingWriter m_writer; ///< Each event is written once, for all taps.
    bool m_writesAfresh = false;
};

} // namespace viewfit

struct viewfit_run : viewfit::GameRun // NOLINT(readability-identifier-naming)
{
    using GameRun::GameRun;
};
