#include "planner/rules/TextureRule.h"

#include <cassert>

namespace viewfit {

int droppedMipLevels(const Plan &plan, int side, double cssSpan)
{
    assert(side > 0 && cssSpan >= 0);
    constexpr double LeastSide = 16; // Anything smaller saves nothing.
    const double needed = plan.texelsPerCss > 0 ? std::max(cssSpan * plan.texelsPerCss, LeastSide) : side;
    int dropped = 0;
    for (; side > std::max(plan.maxTextureSide, 1) || side >> 1 >= needed; side >>= 1)
        ++dropped;
    return dropped;
}

} // namespace viewfit
