#pragma once

#include <span>
#include <string>

namespace viewfit {

/// Only ASCII letters change.
std::string lowerCase(std::string_view text);

/// The candidate that takes the fewest edits to reach from a mistyped word. `candidates` must not be empty.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

} // namespace viewfit
