#pragma once

#include <span>
#include <string>

namespace viewfit {

/// Only ASCII letters change.
std::string lowerCase(std::string_view text);

/// Returns the candidate that is the fewest edits from a mistyped word. `candidates` must not be empty.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

} // namespace viewfit
