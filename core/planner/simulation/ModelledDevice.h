#pragma once

#include "planner/run/Run.h"
#include "planner/simulation/Load.h"

#include <memory>

namespace viewfit {

struct ModelledFrame
{
    Milliseconds start{}; ///< It is on the load's clock.
    Milliseconds duration{};
    FrameTiming timing;
    std::optional<Milliseconds> gpu;  ///< The timer will report this for the frame.
    std::optional<GpuTiming> arrived; ///< The timer reports this meanwhile, for the frame two before.
};

/// Plays a load frame by frame. The same seed and plans give the same frames.
class ModelledDevice
{
public:
    ModelledDevice(std::shared_ptr<const Load> load, std::uint64_t seed);

    const Load &load() const { return *m_load; }
    const std::shared_ptr<const Load> &sharedLoad() const { return m_load; }
    /// Returns the time at which the last frame ended.
    Milliseconds now() const { return m_now; }
    /// Returns when the next frame starts, which is later if an idle phase comes first, or nothing if that
    /// phase never ends.
    std::optional<Milliseconds> nextStart() const { return m_nextStart; }
    std::size_t nextPhase() const { return m_phase; }

    /// There must be a next start. `capFps` is what the pacer's own cap delivers.
    ModelledFrame draw(std::int64_t frame, const Workload &workload, std::optional<double> capFps = {});
    /// Draws a decision for a scene that keeps moving. `count` is asked only if the load prices the scene,
    /// and without it the scene is free.
    ModelledFrame draw(const Policy &policy, const Decision &decision, const SceneCounter &count);

    /// Carries on at the same time under another load, as when a slider moves.
    void setLoad(std::shared_ptr<const Load> load);

private:
    void findNextStart();
    double nextNormal();

    std::shared_ptr<const Load> m_load;
    ShadowCadence m_shadow;
    std::uint64_t m_random;
    Milliseconds m_now{};
    std::optional<Milliseconds> m_nextStart;
    std::size_t m_phase = 0; ///< The next frame falls in this phase.
    std::size_t m_hitch = 0;
    Milliseconds m_slack{}; ///< It is never positive.
    std::array<std::optional<GpuTiming>, 2> m_inFlight;
};

} // namespace viewfit
