#pragma once

#include "planner/run/FrameRecord.h"

namespace viewfit {

constexpr std::string_view FramesCsvHeader =
    "frame,timeMs,frameMs,workMs,gpuMs,scale,density,bufferWidth,bufferHeight,timings\n";

/// The GPU time is what the timer said of the frame, and is empty with no timer.
std::string toCsvRow(const Decision &decision, const ModelledFrame &frame);
/// Leaves a cell empty where its value is not known.
std::string toCsvRow(const FrameRecord &frame, Milliseconds start);

} // namespace viewfit
