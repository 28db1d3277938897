#pragma once

#include "recording/events/Recording.h"

namespace viewfit {

/// Writes Chrome's trace JSON, which Perfetto opens, a piece at a time. `reached` hears of each frame's
/// index.
void writeTrace(const Recording &recording, const std::function<void(std::string_view)> &write,
                const std::function<void(std::size_t)> &reached = {});

} // namespace viewfit
