#pragma once

#include "recording/events/Recording.h"

namespace viewfit {

/// Says where a recording and this Viewfit first disagree. The values are JSON.
struct Discrepancy
{
    std::int64_t frame = 0;
    std::string field; ///< It reads like "plan.bufferWidth".
    std::string recorded;
    std::string recomputed;

    std::string sentence() const;
};

/// Recomputes every plan and governor decision from the recorded inputs and timings.
std::optional<Discrepancy> verify(const Recording &recording);

} // namespace viewfit
