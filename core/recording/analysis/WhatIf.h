#pragma once

#include "recording/analysis/LoadFit.h"

namespace viewfit {

/// What to have otherwise, from the first frame to the last.
struct WhatIf
{
    std::optional<Policy> policy;
    std::optional<GovernorKind> governor; ///< It frees a pinned scale too.
    std::optional<Screen> screen;
};

/// The same session with simulated timings: the user's inputs and edits at their times, on the fitted load.
/// It has frames, or else an InputError is thrown.
Recording replayAs(const Recording &recording, const FittedLoad &fit, const WhatIf &whatIf);

/// A sentence if every frame is at the lowest density that its policy allows, to begin with.
std::optional<std::string> whyNoGovernorActs(const Recording &recording);

} // namespace viewfit
