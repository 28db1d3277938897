#include "recording/analysis/LeverPrices.h"

#include "planner/policy/Format.h"

#include <cmath>

namespace viewfit {
namespace {

struct PricedLever
{
    std::string_view name;
    double Load::Phase::*price;
    double assumedShare;

    /// Returns how many of the price's units a frame has.
    double amountIn(const Workload &workload) const
    {
        Load::Phase unit;
        unit.*price = 1;
        return unit.gpuTime(workload).count();
    }
};

constexpr auto PricedLevers =
    std::to_array<PricedLever>({{"MSAA", &Load::Phase::msPerMegasample, 0.15},
                                {"triangles", &Load::Phase::msPerMillionTriangles, 0.15},
                                {"shadows", &Load::Phase::msPerShadowMegatexel, 0.05}});

std::optional<double> measurePrice(const PricedLever &lever, std::span<const TimedWorkload> stretches)
{
    std::vector<double> estimates;
    for (std::size_t i = 1; i < stretches.size(); ++i) {
        const auto &[one, oneMs] = stretches[i - 1];
        const auto &[other, otherMs] = stretches[i];
        const auto changes = [&](const PricedLever &each) {
            return std::abs(each.amountIn(one) - each.amountIn(other)) > 0.1 * each.amountIn(one);
        };
        if (oneMs > 0 && otherMs > 0 && one.buffer == other.buffer && changes(lever)
            && std::ranges::count_if(PricedLevers, changes) == 1)
            estimates.push_back((oneMs - otherMs) / (lever.amountIn(one) - lever.amountIn(other)));
    }
    std::ranges::sort(estimates);
    return estimates.empty() ? std::nullopt : std::optional(std::max(estimates[estimates.size() / 2], 0.0));
}

} // namespace

SceneCounts nominalCounts(const Decision &decision)
{
    // A mesh has about half the triangles at twice the cell, and has them all well under the default ladder.
    constexpr double FullCell = 0.01;
    const Plan &plan = decision.plan;
    const double triangles = 1e6 * FullCell / std::max(plan.meshCell.value_or(0), FullCell);
    return {.triangles = triangles,
            .shadowTriangles = triangles,
            .shadowTexels = 1.0 * plan.shadowSquare * plan.shadowSquare};
}

LeverPrices::LeverPrices(std::span<const TimedWorkload> stretches, bool wereDrawn) : m_wereDrawn(wereDrawn)
{
    std::ranges::transform(PricedLevers, m_measured.begin(),
                           [&](const PricedLever &lever) { return measurePrice(lever, stretches); });
}

double LeverPrices::price(Load::Phase &phase, const Workload &workload, double gpuMs) const
{
    double total = 0;
    for (std::size_t i = 0; const PricedLever &lever : PricedLevers) {
        const double amount = lever.amountIn(workload);
        phase.*lever.price =
            m_measured[i++].value_or(m_wereDrawn && amount > 0 ? lever.assumedShare * gpuMs / amount : 0);
        total += phase.*lever.price * amount;
    }
    for (const PricedLever &lever : PricedLevers)
        phase.*lever.price *= total > gpuMs ? gpuMs / total : 1;
    return std::min(total, gpuMs);
}

std::string LeverPrices::describe() const
{
    std::string text = "The cost of";
    for (std::size_t i = 0; const PricedLever &lever : PricedLevers) {
        const std::string source =
            m_measured[i] ? "comes from the GPU times where that changed"
            : m_wereDrawn ? formatted("is assumed to be {:.0f}% of the GPU time", 100 * lever.assumedShare)
                          : "is unknown, and stays as it was";
        text += formatted("{} {} {}", i++ > 0 ? "; that of" : "", lever.name, source);
    }
    return text + '.';
}

} // namespace viewfit
