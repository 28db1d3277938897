#pragma once

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>

// The readers of hand-written JSON share these. Each throws an InputError that names the field but not the
// file.
namespace viewfit {

/// Parses UTF-8 JSON that may hold comments. Refuses a key given twice, and nesting or keys past any real
/// need.
nlohmann::ordered_json parseUserJson(std::string_view text);

[[noreturn]] void refuseField(std::string_view field, std::string_view cause);

/// Returns an object's "version", which is `current` where it has none, and refuses any but 1 to `current`.
/// Call it first, since a newer file may have keys that are not known yet.
int checkVersion(const nlohmann::ordered_json &object, int current);

/// Returns the index of a key among the known ones, in any letter case. `path` leads to its object, as in
/// "phases[2].".
std::size_t indexOfKey(std::string_view path, std::string_view key, std::span<const std::string_view> known);

double toNumber(std::string_view field, const nlohmann::ordered_json &value);

} // namespace viewfit
