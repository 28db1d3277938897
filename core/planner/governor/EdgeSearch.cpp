#include "planner/governor/EdgeSearch.h"

#include "planner/policy/Series.h"

namespace viewfit {
namespace {

/// Returns the factor on the scale that restores the rate even if the GPU was taking the whole of each frame.
double sureStep(const GovernorContext &context, double rateShare)
{
    return series::exp(series::log(rateShare) * 0.5 / (1 - context.policy.fixedCostShare));
}

/// The later the frames, the further under their scale the edge must lie: at least a quarter of the sure
/// step.
double ceilingUnder(const GovernorContext &context, double scale, double rateShare)
{
    return scale * std::sqrt(std::sqrt(sureStep(context, rateShare)));
}

} // namespace

std::optional<double> EdgeSearch::descend(const GovernorContext &context, double scale, const Tally &frames)
{
    const double rateShare = frames.rateShare();
    m_ceiling = ceilingUnder(context, scale, rateShare);
    // Frames that are all equally late may be a hidden cap's doing. The lowest scale tells in one short
    // probe.
    const double lower = frames.isSteady()
                             ? context.lowestScale()
                             : scale * sureStep(context, rateShare) * (1 - context.policy.leastGain);
    return scale > context.lowestScale() ? std::optional(lower) : std::nullopt;
}

std::optional<double> EdgeSearch::recheck(const GovernorContext &context, double scale, double rateShare)
{
    const bool canFall = rateShare < context.policy.stepUpShare && scale > context.lowestScale();
    m_lookedDown = canFall && (scale >= 1 || !m_lookedDown);
    if (m_lookedDown) {
        m_ceiling = scale;
        return context.lowestScale();
    }
    m_ceiling.reset();
    m_stride = context.policy.climbStride;
    return climb(context, scale);
}

std::optional<double> EdgeSearch::follow(const GovernorContext &context, const Probe &probe,
                                         const Tally &frames)
{
    const double rateShare = frames.rateShare();
    const bool undone = probe.verdict == Probe::Verdict::Undone;
    if (probe.isStepUp()) {
        if (undone)
            m_ceiling = ceilingUnder(context, probe.toScale, rateShare);
        return climb(context, undone ? probe.fromScale : probe.toScale);
    }
    const bool stillSlow = rateShare < context.policy.stepUpShare && probe.toScale > context.lowestScale();
    if (undone)
        return stillSlow ? std::optional(context.lowestScale()) : std::nullopt;
    return stillSlow ? descend(context, probe.toScale, frames) : climb(context, probe.toScale);
}

std::optional<double> EdgeSearch::climb(const GovernorContext &context, double scale)
{
    if (!m_ceiling) {
        const double higher = scale * (1 + m_stride);
        m_stride *= 2;
        return scale < 1 ? std::optional(higher) : std::nullopt;
    }
    const double middle = std::sqrt(scale * *m_ceiling);
    return worth(1, middle / scale) > 1 + context.policy.leastGain ? std::optional(middle) : std::nullopt;
}

} // namespace viewfit
