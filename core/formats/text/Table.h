#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace viewfit {

// Both take a JSON object, or an array of objects with the same keys. A nested object's fields are named
// "outer.inner", and a list is joined into one cell.

/// For people: an array as aligned columns, an object as one field a line. Numbers are rounded.
std::string toTable(const nlohmann::ordered_json &json);

/// A header and a row an object. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string toCsv(const nlohmann::ordered_json &json);

} // namespace viewfit
