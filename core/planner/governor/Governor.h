#pragma once

#include "planner/governor/ClassicGovernor.h"
#include "planner/governor/PredictiveGovernor.h"

#include <variant>

namespace viewfit {

/// Holds its alternatives in the order of GovernorKind.
using Governor = std::variant<ClassicGovernor, PredictiveGovernor>;

} // namespace viewfit
