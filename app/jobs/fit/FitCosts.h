#pragma once

#include "planner/run/BudgetUse.h"
#include "planner/simulation/Load.h"

#include <algorithm>
#include <limits>
#include <memory>

namespace viewfit {

/// Holds what a frame takes of all that Fit can be asked to limit.
struct FitCosts
{
    enum Kind : std::uint8_t { Triangles, DrawCalls, AuthoredDraws, MemoryMB, FrameMs, Count };

    std::array<double, Count> of{};

    /// Keeps the greater of each.
    void raiseTo(const FitCosts &other)
    {
        std::ranges::transform(of, other.of, of.begin(), std::ranges::max);
    }

    bool isWithin(const FitCosts &limits) const
    {
        return std::ranges::equal(of, limits.of, std::less_equal());
    }

    /// Returns the largest share that it takes of any limit.
    double shareOf(const FitCosts &limits) const
    {
        double share = 0;
        for (std::size_t kind = 0; kind < Count; ++kind)
            share = std::max(share, limits.of[kind] > 0 ? of[kind] / limits.of[kind] : 0);
        return share;
    }
};

/// Says what Fit must stay within.
struct FitGoal
{
    Budget budget;
    std::shared_ptr<const Load> load; ///< If there is one, its slowest phase must reach `fps`.
    double fps = 60;
    std::optional<double> maxLoss; ///< With this alone, Fit looks for the cheapest policy.

    bool limitsCosts() const { return budget != Budget() || load; }

    /// What is not limited is infinite.
    FitCosts limits() const
    {
        constexpr double None = std::numeric_limits<double>::infinity();
        const auto limit = [](auto cap) { return cap ? static_cast<double>(*cap) : None; };
        return {{limit(budget.triangles), limit(budget.drawCalls), limit(budget.authoredDraws),
                 limit(budget.memoryMB), load ? 1000 / std::min(fps, load->mostFps()) : None}};
    }

    /// A frame that redraws the shadow must be on time too, even if noise adds two standard deviations.
    FitCosts costsOf(const Drawn &drawn, const SceneCounts &counts) const
    {
        Milliseconds slowest{};
        for (const Load::Phase &phase : load ? load->phases : std::span<const Load::Phase>()) {
            const Workload frame{drawn.buffer, drawn.samples, counts};
            if (!phase.idle)
                slowest = std::max(
                    {slowest, phase.gpuTime(frame) * std::exp(2 * load->noise), phase.workTime(frame)});
        }
        return {{static_cast<double>(drawn.triangles), 1.0 * drawn.drawCalls, 1.0 * drawn.authoredDraws,
                 megabytesOf(drawn.memoryBytes), slowest.count()}};
    }
};

} // namespace viewfit
