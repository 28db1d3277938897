#pragma once

#include "planner/governor/ClassicGovernor.h"
#include "planner/governor/PredictiveGovernor.h"

#include <array>
#include <string_view>
#include <variant>

namespace viewfit {

enum class GovernorKind : std::uint8_t { Classic, Predictive };

/// The names follow the order of GovernorKind.
constexpr std::array<std::string_view, 2> GovernorNames{"classic", "predictive"};

/// Holds its alternatives in the order of GovernorKind.
using Governor = std::variant<ClassicGovernor, PredictiveGovernor>;

} // namespace viewfit
