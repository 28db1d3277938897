#pragma once

#include "recording/analysis/LoadFit.h"

namespace viewfit {

/// Says what to have otherwise, from the first frame to the last.
struct WhatIf
{
    std::optional<Policy> policy;
    std::optional<GovernorKind> governor; ///< It frees a pinned scale too.
    std::optional<Screen> screen;

    /// Another policy brings its own governor, unless one is named.
    std::optional<GovernorKind> governorKind() const
    {
        return governor || !policy ? governor : policy->governor;
    }
};

/// Replays the user's inputs and edits at their times, with timings simulated on the fitted load.
/// Throws an InputError if the result would have no frames.
Recording replayAs(const Recording &recording, const FittedLoad &fit, const WhatIf &whatIf);

/// Returns a sentence if every frame is at the lowest density that its policy allows, to begin with.
std::optional<std::string> whyNoGovernorActs(const Recording &recording);

} // namespace viewfit
