#pragma once

#include "planner/governor/Governor.h"
#include "planner/governor/StallFilter.h"
#include "planner/governor/TimerCheck.h"
#include "planner/governor/Timing.h"
#include "planner/rules/BufferKeeper.h"
#include "planner/rules/Planner.h"
#include "planner/rules/ShadowCadence.h"
#include "planner/run/Pacer.h"

namespace viewfit {

/// Holds all that was decided for one frame.
struct Decision
{
    std::int64_t frame = 0;
    Pace pace;
    Inputs inputs;
    Plan plan;
    PixelSize buffer;       ///< The frame is drawn into this: the plan's, or one kept through a resize.
    bool zoomAtRest = true; ///< The view has settled, so the plan's LOD is worth building.
    GovernorKind governorKind = GovernorKind::Classic;
    GovernorStatus governor;
    std::optional<Probe> settledProbe; ///< It holds any verdict reached since the frame before.
    /// At this time a timer next changes the decision though no input does. Step again then.
    std::optional<Milliseconds> deadline;
};

/// Owns all decision state for one scene on one screen, and can be copied. Each tick, observe() the
/// timings that have arrived, ask the pacer, and step() if it lets a frame through. It allocates nothing, and
/// the same calls always give the same decisions.
class Run
{
public:
    /// The policy must pass validate().
    explicit Run(const Policy &policy) : Run(policy, policy.governor) {}
    /// Runs another governor than the policy's.
    Run(const Policy &policy, GovernorKind governor);

    const Policy &policy() const { return m_planner.policy(); }
    /// Returns the policy with the profiles of the last step applied.
    const Policy &activePolicy() const { return m_planner.activePolicy(); }
    GovernorKind governorKind() const { return static_cast<GovernorKind>(m_governor.index()); }
    /// Returns the governor's scale, whether or not a pin, a capture or a rest has set it aside.
    double governedScale() const;
    /// Returns the governor's steps, likewise.
    LeverSteps governedSteps() const;
    std::int64_t nextFrame() const { return m_nextFrame; }
    Pacer &pacer() { return m_pacer; }
    const Pacer &pacer() const { return m_pacer; }

    void observe(const FrameTiming &timing);
    void observe(const GpuTiming &timing);

    /// Decides the next frame. `now` must not go backwards. A caller that paces itself can leave `pace` out.
    Decision step(const Inputs &inputs, Milliseconds now, const Pace &pace = {});

    /// Tells whether the frame just decided redraws its shadow map. Ask once for each frame that is drawn.
    bool redrawShadow(const Plan &plan, ShadowChange change, Milliseconds now);
    bool isShadowStale() const { return m_shadowCadence.isStale(); }

    /// Lets a locked-out governor probe again.
    void retry();
    /// Starts a governor afresh at native density. It ignores the frames decided so far.
    void restartGovernor(GovernorKind kind);
    /// Starts a new run. Frame numbers and the pacer carry on.
    void restart() { restart(policy()); }
    /// Starts a new run under another policy, which must pass validate(). The kind of governor stays.
    void restart(const Policy &policy);
    /// Goes on under another policy, which must pass validate(). The rules start afresh, but the governor
    /// keeps its scale and its steps, unless the policy now names another governor.
    void retune(const Policy &policy);

    /// Calls `field(name, member)` for all that a decision depends on besides the policy, with the least and
    /// the greatest value where others would do harm. It is how a recording stores a run in mid-flight, and
    /// how it restores one, so a member that is added must be named here.
    void eachField(auto &field);

private:
    /// Fixes the size of the capture under way.
    struct Capture
    {
        Inputs inputs;
        double scale = 1;

        void eachField(auto &field)
        {
            field("inputs", inputs);
            field("scale", scale, 0.01, 1);
        }
    };

    /// Holds the quality at which the device turned warm, which it may not exceed until it cools.
    struct Ceiling
    {
        double scale = 1;
        LeverSteps steps;

        void eachField(auto &field)
        {
            field("scale", scale, 0.01, 1);
            field("steps", steps);
        }
    };

    void follow(const Inputs &inputs);
    void interruptGovernor();
    void planFrame(Decision &decision, Milliseconds now);
    void fitBuffer(Decision &decision, Milliseconds now);

    Planner m_planner;
    Governor m_governor;
    Pacer m_pacer;
    StallFilter m_stalls;
    TimerCheck m_timerCheck;
    BufferKeeper m_bufferKeeper;
    ShadowCadence m_shadowCadence;

    std::int64_t m_nextFrame = 0;
    std::int64_t m_steadyFrom = 1; ///< The frame before this one allocated the current buffer.
    std::uint64_t m_counted = 0;   ///< Bit n is set if the governor saw the frame n before the last stepped.
    std::optional<Probe> m_settledProbe;

    DensityRange m_range;
    double m_targetFps = 0;
    Milliseconds m_refreshPeriod{};
    Milliseconds m_capInterval{};
    bool m_governing = false;
    StepLosses m_losses{};
    std::optional<Ceiling> m_ceiling;
    LeverSteps m_plannedSteps;
    double m_adaptiveScale = 1;
    PixelSize m_buffer;
    std::optional<Capture> m_capture;
    double m_onScreenScale = 0;
    Milliseconds m_zoomRestsAt{};
};

void Run::eachField(auto &field)
{
    GovernorKind kind = governorKind();
    field("governor", kind);
    if (kind != governorKind())
        restartGovernor(kind);
    std::visit([&](auto &governor) { field(GovernorNames[m_governor.index()], governor); }, m_governor);
    field("planner", m_planner);
    field("stalls", m_stalls);
    field("bufferKeeper", m_bufferKeeper);
    field("nextFrame", m_nextFrame, 0, 1e15);
    field("steadyFrom", m_steadyFrom);
    // It is stored in halves, since many readers of JSON hold a number as a double.
    std::array counted{static_cast<std::uint32_t>(m_counted), static_cast<std::uint32_t>(m_counted >> 32U)};
    field("counted", counted);
    m_counted = counted[0] | std::uint64_t{counted[1]} << 32U;
    field("settledProbe", m_settledProbe);
    field("range", m_range);
    field("targetFps", m_targetFps);
    field("refreshPeriodMs", m_refreshPeriod);
    field("capIntervalMs", m_capInterval);
    field("governing", m_governing);
    field("adaptiveScale", m_adaptiveScale);
    field("buffer", m_buffer);
    field("capture", m_capture);
    field("onScreenScale", m_onScreenScale);
    field("zoomRestsAtMs", m_zoomRestsAt);
    field("timerCheck", m_timerCheck);
    field("losses", m_losses, 0, 0.5);
    field("ceiling", m_ceiling);
    field("plannedSteps", m_plannedSteps);
}

/// Returns what a fresh run plans for these inputs once its timers have run out, with no load.
Decision forecast(const Policy &policy, const Inputs &inputs);

} // namespace viewfit
