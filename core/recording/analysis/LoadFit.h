#pragma once

#include "planner/simulation/Load.h"
#include "recording/events/Recording.h"

namespace viewfit {

struct FittedLoad
{
    Load load;                            ///< It runs on the clock of the frames' starts, and ends idle.
    std::vector<std::string> assumptions; ///< Each is a sentence. The last says how well the load fits.
};

/// Models the device that gave a recording's timings, to tell what other plans would have cost. The load
/// prices nominalCounts(). Throws an InputError if no frame has a frame time.
FittedLoad fitLoad(const Recording &recording);

} // namespace viewfit
