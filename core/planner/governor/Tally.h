#pragma once

#include "planner/governor/Probe.h"

#include <algorithm>
#include <cmath>

namespace viewfit {

/// Sums up a stretch of frames at one scale, in the detail that the predictive governor needs.
struct Tally
{
    ReadingSum sum;
    Milliseconds onTime{}; ///< No lower density could have saved this part of the elapsed time.
    Milliseconds shortest = Milliseconds::max();
    Milliseconds longest{};
    double gpuSquares = 0;
    int echoes = 0; ///< This many timer readings only repeat a frame interval.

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

    /// Returns the share of the target rate that was reached, from 0 to 1. There must be a frame.
    double rateShare() const { return onTime / sum.elapsed; }
    /// Tells whether the frames all took about as long.
    bool isSteady() const { return longest < 1.1 * shortest; }
    bool hasHonestTimer() const { return sum.gpu > Milliseconds{} && 4 * echoes < 3 * sum.gpuFrames; }
};

/// The predictive governor maximises this. Halving the rate costs as much as quartering the density.
inline double worth(double rateShare, double scale)
{
    return rateShare * std::sqrt(scale);
}

} // namespace viewfit
