#pragma once

#include "planner/policy/Screen.h"

#include <nlohmann/json_fwd.hpp>

namespace viewfit {

constexpr std::size_t MaxScreensBytes = 4 << 20;
constexpr std::size_t MaxScreenEntries = 10'000;
constexpr std::size_t MaxScreenNameBytes = 400;

/// Reads a team's list from UTF-8 JSON or CSV, whichever the text is. Throws an InputError that starts with
/// `fileName`.
std::vector<ScreenEntry> parseScreens(std::string_view text, std::string_view fileName);

/// Reads typed cells in the order of toJson()'s keys. Throws an InputError that names the field.
ScreenEntry parseScreenEntry(const std::vector<std::string> &cells);

/// Returns an array with every key in every entry, null where it is not set, so that toCsv() takes it too.
nlohmann::ordered_json toJson(std::span<const ScreenEntry> entries);

} // namespace viewfit
