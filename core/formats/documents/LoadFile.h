#pragma once

#include "planner/simulation/Load.h"

#include <nlohmann/json_fwd.hpp>

namespace viewfit {

/// This leaves room for a phase on every frame of an hour.
constexpr std::size_t MaxLoadBytes = 16 << 20;

/// Reads a modelled load from UTF-8 JSON. Keys and names match in any letter case, and comments are allowed.
/// Throws an InputError that starts with `fileName`. The load's name is left for the caller to set.
Load parseLoad(std::string_view text, std::string_view fileName);

/// Writes a load in the form that parseLoad() reads.
nlohmann::ordered_json toJson(const Load &load);

} // namespace viewfit
