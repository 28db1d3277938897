#pragma once

#include "formats/documents/Project.h"

#include <nlohmann/json_fwd.hpp>

namespace viewfit {

/// This leaves room for the longest list of screens.
constexpr std::size_t MaxProjectBytes = 8 << 20;

/// Reads UTF-8 JSON, as parsePolicy() does. What it leaves out keeps its default. Throws an InputError that
/// starts with `fileName`.
Project parseProject(std::string_view text, std::string_view fileName);

/// Always writes the same keys in the same order, so that two saves diff well.
nlohmann::ordered_json toJson(const Project &project);

} // namespace viewfit
