#pragma once

#include "planner/run/Run.h"

#include <functional>
#include <vector>

namespace viewfit::test {

/// Feeds a run the timings that a test dictates for each adaptive scale.
struct Device
{
    struct Cost
    {
        double frameMs = 0;
        std::optional<double> gpuMs;
        double workMs = 2;
    };

    /// The GPU fills the frame, whose time follows the pixels.
    static std::function<Cost(double)> gpuBound(double nativeMs)
    {
        return [nativeMs](double scale) { return Cost{nativeMs * scale * scale, nativeMs * scale * scale}; };
    }

    explicit Device(std::function<Cost(double scale)> costAt, const Policy &policy = {})
        : cost(std::move(costAt)), run(policy, GovernorKind::Classic)
    {
    }

    /// One frame that takes this long, or what `cost` says.
    void frame(std::optional<double> frameMs = {}, bool consecutive = true, bool disturbed = false)
    {
        last = run.step(inputs, now);
        if (last.settledProbe)
            probes.push_back(*last.settledProbe);
        const Cost spent = cost(last.plan.adaptiveScale);
        const Milliseconds interval(frameMs.value_or(spent.frameMs));
        now += interval;
        run.observe(FrameTiming{last.frame, consecutive ? std::optional(interval) : std::nullopt,
                                Milliseconds(spent.workMs), disturbed});
        if (spent.gpuMs)
            run.observe(GpuTiming{last.frame, Milliseconds(*spent.gpuMs)});
    }

    void play(double seconds)
    {
        for (const Milliseconds end = now + Seconds(seconds); now < end;)
            frame();
    }

    double scale() const { return last.plan.adaptiveScale; }

    std::function<Cost(double scale)> cost;
    Run run;
    Inputs inputs{.canvas = {1470, 712, 2}};
    Milliseconds now{};
    Decision last;
    std::vector<Probe> probes; ///< Those that have a verdict.
};

} // namespace viewfit::test
