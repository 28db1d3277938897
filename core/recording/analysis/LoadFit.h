#pragma once

#include "planner/simulation/Load.h"
#include "recording/events/Recording.h"

namespace viewfit {

struct FittedLoad
{
    Load load;                            ///< On the clock of the frames' starts. It ends in an idle phase.
    std::vector<std::string> assumptions; ///< A sentence each. The last says how well it fits.
};

/// A model of the device that gave a recording's timings, which tells what other buffers would have cost.
/// Throws an InputError if no frame has a frame time.
FittedLoad fitLoad(const Recording &recording);

} // namespace viewfit
