#pragma once

#include "planner/governor/GovernorContext.h"
#include "planner/governor/Tally.h"

namespace viewfit {

/// Forecasts the frame rate at every scale from an honest GPU timer: a fixed cost plus one that follows the
/// pixels, spread by noise, then rounded up by vsync.
class CostModel
{
public:
    /// Takes in frames drawn at `scale`, and returns whether the load has changed since the last. They must
    /// have an honest timer.
    bool learn(const GovernorContext &context, const Tally &tally, double scale);

    /// Returns the scale of most worth, if that is worth a move from `scale`.
    std::optional<double> betterScale(const GovernorContext &context, double scale) const;

    /// Drops the beliefs that only a probe can check: the fixed cost and a hidden cap.
    void doubt();

    /// Tells whether frames are slower than the timer explains.
    bool suspectsCap() const { return m_hiddenCap > Milliseconds{}; }

    /// See Run::eachField().
    void eachField(auto &field)
    {
        field("scale", m_scale, 0, 1);
        field("gpuMs", m_gpu);
        field("workMs", m_work);
        field("variance", m_variance);
        field("readings", m_readings, 0, 1e9);
        field("fixedMs", m_fixed);
        field("hiddenCapMs", m_hiddenCap);
        field("overheadMs", m_overhead);
        field("queued", m_queued);
    }

private:
    struct Forecast
    {
        Milliseconds interval{};
        double rateShare = 1;
    };

    Milliseconds gpuAt(const GovernorContext &context, double scale) const;
    Forecast forecast(const GovernorContext &context, Milliseconds gpu, bool queued) const;
    void learnOverhead(const Tally &tally, Milliseconds gpu, bool rose);
    void learnVsync(const GovernorContext &context, const Tally &tally);

    double m_scale = 0; ///< m_gpu was measured at this scale.
    Milliseconds m_gpu{};
    Milliseconds m_work{};
    double m_variance = 0; ///< This is the GPU time's variance, relative to its mean.
    int m_readings = 0;    ///< m_variance rests on this many readings.
    std::optional<Milliseconds> m_fixed;
    Milliseconds m_hiddenCap{}; ///< The system holds frames to this period without saying so.
    Milliseconds m_overhead{};  ///< Each frame takes this beyond the GPU's time, as in a software renderer.
    bool m_queued = false;      ///< Slack carries from frame to frame, so vsync does not round each one up.
};

} // namespace viewfit
