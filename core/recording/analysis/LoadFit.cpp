#include "recording/analysis/LoadFit.h"

#include "formats/text/InputError.h"
#include "planner/policy/Format.h"
#include "planner/rules/ShadowCadence.h"
#include "planner/simulation/ModelledDevice.h"
#include "recording/analysis/LeverPrices.h"
#include "recording/analysis/Summary.h"

#include <cmath>
#include <numeric>

namespace viewfit {
namespace {

/// With no timer to tell, a frame that made its refresh is taken to have cost this share of the period.
constexpr double OnTimeShare = 0.7;
constexpr double AssumedFixedShare = 0.1;

/// Covers a quarter of a second or so of frames in one buffer, with the same steps. All times are in
/// milliseconds.
struct Stretch
{
    Milliseconds start{};
    std::optional<Milliseconds> idleFrom; ///< Nothing is drawn from then until the next.
    double megapixels = 0;
    double capInterval = 0; ///< The pacer's own cap sets it.
    double interval = 0;    ///< This is the mean without hitches, or zero for lone frames.
    double work = 0;        ///< This is the median.
                     /// It is zero with no timer. Frames that redraw the shadow have a median of their own,
                     /// and this is the
    /// mean of the two, by their numbers.
    double gpu = 0;
    Workload workload; ///< This is the mean frame.
};

struct Evidence
{
    double period = 0;
    std::vector<Stretch> stretches;
    std::vector<Load::Hitch> hitches;
    std::vector<double> deviations; ///< Each is how far a GPU time's logarithm lies from its stretch's.

    ShadowCadence cadence; ///< It tells which frames redrew the shadow, of those that were never drawn.

    bool isSlow(const Stretch &stretch) const
    {
        return stretch.interval > 1.05 * std::max(period, stretch.capInterval);
    }
};

double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.empty() ? 0 : *middle;
}

using FrameIterator = std::deque<Recording::Frame>::const_iterator;

void addStretch(Evidence &evidence, const FrameIterator &first, const FrameIterator &end)
{
    std::vector<double> intervals;
    std::vector<double> work;
    std::array<std::vector<double>, 2> gpu; // The second has the frames that redrew the shadow.
    double redraws = 0;
    for (auto frame = first; frame != end; ++frame) {
        if (const auto time = frame->frameTime())
            intervals.push_back((*time - frame->timing.cooldown).count());
        if (const auto time = frame->workTime())
            work.push_back(time->count());
        const bool isDue = evidence.cadence.redraw(*frame->policy, frame->decision->plan,
                                                   ShadowChange::Motion, frame->start);
        const bool redrew = frame->drawn ? frame->drawn->shadowRedrawn : isDue;
        redraws += redrew ? 1 : 0;
        if (frame->gpu > Milliseconds{})
            gpu[redrew ? 1 : 0].push_back(frame->gpu.value_or(Milliseconds{}).count());
    }
    const auto cap = cappedFps(first->decision->inputs);
    Stretch stretch{
        .start = first->start,
        .megapixels = static_cast<double>(std::max<std::int64_t>(first->decision->buffer.pixels(), 1)) / 1e6,
        .capInterval = cap ? 1000 / *cap : 0,
        .work = medianOf(work),
        .workload = {first->decision->buffer, first->decision->plan.samples, nominalCounts(*first->decision),
                     redraws / static_cast<double>(end - first)}};
    if (const auto timed = static_cast<double>(gpu[0].size() + gpu[1].size()); timed > 0) {
        stretch.workload.shadowShare = static_cast<double>(gpu[1].size()) / timed;
        stretch.gpu = std::lerp(medianOf(gpu[0]), medianOf(gpu[1]), stretch.workload.shadowShare);
    }
    for (const std::vector<double> &times : gpu) {
        const double median = medianOf(times);
        for (const double time : times)
            evidence.deviations.push_back(std::abs(std::log(time / median)));
    }

    const double usual = medianOf(intervals);
    int steady = 0;
    for (auto frame = first; frame != end; ++frame) {
        const double time = (frame->frameTime().value_or(Milliseconds{}) - frame->timing.cooldown).count();
        const double extraWork = frame->timing.work.count() - stretch.work;
        if (extraWork > evidence.period)
            evidence.hitches.push_back({frame->start, extraWork});
        else if (time > 2.5 * usual)
            evidence.hitches.push_back(
                {frame->start, std::max(time - evidence.period / 2 - stretch.work, 0.0)});
        else if (frame->frameTime())
            stretch.interval += (time - stretch.interval) / ++steady;
    }
    evidence.stretches.push_back(stretch);
}

Evidence gatherEvidence(const Recording &recording)
{
    constexpr Milliseconds StretchLength(250);
    constexpr int StretchFrames = 4;
    constexpr Milliseconds ShortestIdle(100);
    const auto &frames = recording.frames();
    Evidence evidence{.period = 1000 / frames.front().decision->inputs.refreshHz};
    for (auto first = frames.begin(), frame = first; frame != frames.end(); ++frame) {
        const auto next = frame + 1;
        const Milliseconds end = frame->start + frame->span();
        const bool idles =
            next == frames.end() || (!next->timing.interval && next->start - end > ShortestIdle);
        if (idles || next->decision->buffer != first->decision->buffer
            || next->decision->plan.steps != first->decision->plan.steps
            || (next->start - first->start >= StretchLength && next - first >= StretchFrames)) {
            addStretch(evidence, std::exchange(first, next), next);
            evidence.stretches.back().idleFrom = idles ? std::optional(end) : std::nullopt;
        }
    }
    return evidence;
}

GpuTimer timerOf(const Recording &recording)
{
    std::size_t readings = 0;
    std::size_t echoes = 0;
    for (const Recording::Frame &frame : recording.frames()) {
        readings += frame.gpu > Milliseconds{} ? 1 : 0;
        echoes += frame.gpu && std::abs(*frame.gpu / frame.span() - 1) < 1e-3 ? 1 : 0;
    }
    return 4 * readings < recording.frames().size() ? GpuTimer::None
           : 4 * echoes > 3 * readings              ? GpuTimer::Interval
                                                    : GpuTimer::Honest;
}

/// A GPU cannot go on taking longer over each frame than the frames are apart.
bool timerOverReports(const Evidence &evidence)
{
    std::size_t timed = 0;
    std::size_t impossible = 0;
    for (const Stretch &stretch : evidence.stretches) {
        timed += stretch.gpu > 0 && stretch.interval > 0 ? 1 : 0;
        impossible += stretch.interval > 0 && stretch.gpu > 1.1 * stretch.interval ? 1 : 0;
    }
    return 4 * impossible > timed;
}

/// Returns Strict, unless slow frames mostly average to something other than whole periods.
Vsync vsyncOf(const Evidence &evidence)
{
    int balance = 0;
    for (const Stretch &stretch : evidence.stretches) {
        if (evidence.isSlow(stretch))
            balance += std::abs(std::remainder(stretch.interval / evidence.period, 1)) < 0.02 ? 1 : -1;
    }
    return balance >= 0 ? Vsync::Strict : Vsync::Queued;
}

/// Returns the part of a stretch's GPU time that no lever besides the density accounts for.
double restOf(const Stretch &stretch, const LeverPrices &prices)
{
    Load::Phase unused;
    return stretch.gpu - prices.price(unused, stretch.workload, stretch.gpu);
}

/// Estimates the GPU time that follows no lever, from either side of each change of buffer.
std::optional<double> fixedCostOf(const std::vector<Stretch> &stretches, const LeverPrices &prices)
{
    std::vector<double> estimates;
    for (std::size_t i = 1; i < stretches.size(); ++i) {
        const Stretch &a = stretches[i - 1];
        const Stretch &b = stretches[i];
        if (a.gpu > 0 && b.gpu > 0 && a.interval > 0 && b.interval > 0
            && std::abs(a.megapixels / b.megapixels - 1) > 0.1)
            estimates.push_back(restOf(a, prices)
                                - (restOf(a, prices) - restOf(b, prices)) / (a.megapixels - b.megapixels)
                                      * a.megapixels);
    }
    return estimates.empty() ? std::nullopt : std::optional(std::max(medianOf(estimates), 0.0));
}

Load::Phase phaseOf(const Stretch &stretch, const Evidence &evidence, const Load &load,
                    std::optional<double> fixedMs, const LeverPrices &prices)
{
    const bool strict = load.vsync == Vsync::Strict;
    const bool slow = evidence.isSlow(stretch);
    // This cost would have given such frames.
    const double implied = stretch.interval - (strict ? evidence.period / 2 : 0);
    const bool timed = load.timer == GpuTimer::Honest && stretch.gpu > 0;
    const double longest = stretch.interval > 0 ? stretch.interval : stretch.gpu;
    const double gpu = timed                                           ? std::min(stretch.gpu, longest)
                       : slow && stretch.work < 0.6 * stretch.interval ? implied
                                                                       : OnTimeShare * evidence.period;
    Load::Phase phase{.at = stretch.start, .workMs = stretch.work};
    const double rest = gpu - prices.price(phase, stretch.workload, gpu);
    phase.fixedMs = std::min(fixedMs.value_or(AssumedFixedShare * gpu), rest);
    phase.msPerMegapixel = (rest - phase.fixedMs) / stretch.megapixels;

    // What neither the GPU nor the CPU accounts for is an overhead on a busy GPU, and otherwise a hidden cap.
    const double known = std::max(gpu, stretch.work);
    if (slow && 1.05 * known < (strict ? stretch.interval - evidence.period : stretch.interval)) {
        if (gpu > stretch.interval / 2)
            phase.fixedMs += implied - gpu;
        else
            phase.capHz = 1000 / stretch.interval;
    }
    return phase;
}

/// Returns the frame rate that the model gives for the buffers that were recorded.
double modelledFps(const Recording &recording, const Load &load)
{
    ModelledDevice device(std::make_shared<const Load>(load), 1);
    std::vector<Milliseconds> times;
    while (const auto start = device.nextStart()) {
        Recording::checkLength(times.size());
        const Recording::Frame &frame = recording.frames()[recording.indexAt(*start + Milliseconds(1e-3))];
        times.push_back(device.draw(*frame.policy, *frame.decision, nominalCounts).duration);
    }
    return Seconds(1) / meanOf(times);
}

} // namespace

FittedLoad fitLoad(const Recording &recording)
{
    const auto recordedFps = meanFpsOf(recording);
    if (!recordedFps)
        throw InputError(
            "no frames were drawn one after another, so there are no frame times to fit a load to");
    const Evidence evidence = gatherEvidence(recording);
    const bool overReports = timerOverReports(evidence);
    Load load{.name = "fitted",
              .refreshHz = 1000 / evidence.period,
              .vsync = vsyncOf(evidence),
              .timer = overReports ? GpuTimer::None : timerOf(recording),
              .phases = {},
              .hitches = evidence.hitches};
    const bool honest = load.timer == GpuTimer::Honest;
    constexpr double DeviationsPerMedian = 1.4826;
    load.noise = honest ? std::min(DeviationsPerMedian * medianOf(evidence.deviations), 0.5) : 0;
    std::vector<TimedWorkload> timed;
    if (honest)
        std::ranges::transform(evidence.stretches, std::back_inserter(timed), [](const Stretch &stretch) {
            return TimedWorkload{stretch.workload, stretch.gpu};
        });
    const LeverPrices prices(timed,
                             std::ranges::any_of(recording.frames(), [](const Recording::Frame &frame) {
                                 return frame.drawn && frame.timings == Timings::Measured;
                             }));
    const auto fixedMs = honest ? fixedCostOf(evidence.stretches, prices) : std::nullopt;
    for (const Stretch &stretch : evidence.stretches) {
        load.phases.push_back(phaseOf(stretch, evidence, load, fixedMs, prices));
        if (stretch.idleFrom)
            load.phases.push_back({.at = *stretch.idleFrom, .idle = true});
    }

    std::vector<std::string> assumptions{
        "The GPU has a fixed cost and a cost for each pixel, fitted anew every quarter of a second.",
        prices.describe(),
        fixedMs ? formatted("The fixed cost is {:.1f} ms, going by the GPU times at each change of buffer.",
                            *fixedMs)
                : formatted("No GPU times show the fixed cost, so it is taken as {:.0f}% of the whole.",
                            100 * AssumedFixedShare),
        honest
            ? "Frame time that neither the GPU nor the CPU accounts for stays as it was."
            : formatted("With no honest GPU timer, a late frame is put down to the GPU unless the CPU filled "
                        "it, and one on time is taken to have used {:.0f}% of a refresh.",
                        100 * OnTimeShare),
        formatted("Vsync is {} at {:.4g} Hz. CPU time, hitches ({}) and idle spells stay as they were.",
                  VsyncNames[static_cast<std::size_t>(load.vsync)], load.refreshHz, load.hitches.size()),
        formatted("In the recorded buffers the model gives {:.1f} FPS, where the recording has {:.1f}.",
                  modelledFps(recording, load), *recordedFps),
    };
    if (overReports)
        assumptions.insert(assumptions.begin(),
                           "The GPU times are longer than the frames themselves, so they are not believed.");
    return {std::move(load), std::move(assumptions)};
}

} // namespace viewfit
