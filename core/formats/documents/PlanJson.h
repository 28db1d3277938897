#pragma once

#include "planner/run/Drawn.h"
#include "planner/run/Run.h"

#include <nlohmann/json_fwd.hpp>

namespace viewfit {

/// A forecast row: the screen, the view and its plan.
nlohmann::ordered_json planToJson(std::string_view screen, const Decision &decision);

/// For each planned value, its `value`, `reason` and `next` in words.
nlohmann::ordered_json reasonsToJson(const Policy &policy, const Decision &decision);

nlohmann::ordered_json toJson(const Drawn &drawn);

nlohmann::ordered_json toJson(const Savings &savings);
nlohmann::ordered_json toJson(const Resources &resources);

} // namespace viewfit
