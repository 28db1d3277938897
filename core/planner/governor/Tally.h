#pragma once

#include "planner/governor/Probe.h"

#include <algorithm>
#include <cmath>

namespace viewfit {

/// A stretch of frames at one scale, in the detail that the predictive governor needs.
struct Tally
{
    ReadingSum sum;
    Milliseconds onTime{}; ///< The part of the elapsed time that no lower density could have saved.
    Milliseconds shortest = Milliseconds::max();
    Milliseconds longest{};
    double gpuSquares = 0;
    int echoes = 0; ///< Timer readings that only repeat a frame interval.

    void addFrame(Milliseconds interval, Milliseconds work, Milliseconds frameOnTime)
    {
        sum.addFrame(interval, work);
        onTime += frameOnTime;
        shortest = std::min(shortest, interval);
        longest = std::max(longest, interval);
    }

    void addGpuTime(Milliseconds time, bool isEcho)
    {
        sum.addGpuTime(time);
        gpuSquares += time.count() * time.count();
        echoes += isEcho ? 1 : 0;
    }

    /// The share of the target rate that was reached, from 0 to 1. Needs a frame.
    double rateShare() const { return onTime / sum.elapsed; }
    /// Whether the frames all took about as long.
    bool isSteady() const { return longest < 1.1 * shortest; }
    bool hasHonestTimer() const { return sum.gpu > Milliseconds{} && 4 * echoes < 3 * sum.gpuFrames; }
};

/// What the predictive governor maximises: halving the rate costs as much as a quarter of the density.
inline double worth(double rateShare, double scale)
{
    return rateShare * std::sqrt(scale);
}

} // namespace viewfit
