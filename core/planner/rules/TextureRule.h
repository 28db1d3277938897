#pragma once

#include "planner/rules/Plan.h"

#include <limits>

namespace viewfit {

/// Returns how many of a texture's largest mip levels the plan has no use for. `side` is its longer side in
/// texels. That side covers `cssSpan` CSS pixels where it is seen largest, before any pinch; with no figure,
/// only the cap applies.
int droppedMipLevels(const Plan &plan, int side, double cssSpan = std::numeric_limits<double>::infinity());

} // namespace viewfit
