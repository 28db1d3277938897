#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace viewfit {

// Both take a JSON object, or an array of objects with the same keys. A nested object's fields are named
// "outer.inner", and a list is joined into one cell.

/// Lays an array out for people as aligned columns, and an object as one field a line. Numbers are rounded.
std::string toTable(const nlohmann::ordered_json &json);

/// Writes a header and a row an object. An apostrophe precedes text that would run as a spreadsheet formula.
std::string toCsv(const nlohmann::ordered_json &json);

} // namespace viewfit
