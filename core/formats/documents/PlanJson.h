#pragma once

#include "planner/run/Drawn.h"
#include "planner/run/Run.h"

#include <nlohmann/json_fwd.hpp>

namespace viewfit {

/// Returns a forecast row, which holds the screen, the view and its plan.
nlohmann::ordered_json planToJson(const Policy &policy, std::string_view screen, const Decision &decision,
                                  std::string_view shot = {});

/// Puts the `value`, `reason` and `next` of each planned value into words.
nlohmann::ordered_json reasonsToJson(const Policy &policy, const Decision &decision);

nlohmann::ordered_json toJson(const Drawn &drawn);

nlohmann::ordered_json toJson(const Savings &savings);
nlohmann::ordered_json toJson(const Resources &resources);

} // namespace viewfit
