#include "planner/governor/CostModel.h"

#include "planner/policy/Series.h"

namespace viewfit {
namespace {

bool isNear(Milliseconds a, Milliseconds b, double share)
{
    return std::chrono::abs(a - b) <= share * std::min(a, b);
}

bool isMultiple(Milliseconds time, Milliseconds period)
{
    return std::abs(time / period - std::round(time / period)) < 0.02;
}

} // namespace

bool CostModel::learn(const GovernorContext &context, const Tally &tally, double scale)
{
    const Policy &policy = context.policy;
    const Milliseconds gpu = tally.sum.gpu / tally.sum.gpuFrames;
    const bool changed = scale == m_scale && !isNear(gpu, m_gpu, policy.loadChange);
    if (changed) {
        doubt();
    } else {
        constexpr int MostReadings = 120;
        const int fresh = tally.sum.gpuFrames - 1;
        const double squares =
            std::max(0.0, tally.gpuSquares / (gpu.count() * gpu.count()) - tally.sum.gpuFrames);
        m_variance = (m_variance * m_readings + squares) / std::max(1, m_readings + fresh);
        m_readings = std::min(m_readings + fresh, MostReadings);
    }

    // Two sizes far enough apart to stand out from noise give the cost at no pixels.
    const double pixelShare = m_scale > 0 ? scale * scale / (m_scale * m_scale) : 1;
    if (std::abs(series::log(pixelShare)) > policy.loadChange)
        m_fixed =
            std::clamp((gpu - pixelShare * m_gpu) / (1 - pixelShare), Milliseconds{}, std::min(gpu, m_gpu));
    learnOverhead(tally, gpu, m_scale > 0 && scale > m_scale);
    m_scale = scale;
    m_gpu = gpu;
    m_work = tally.sum.work / tally.sum.frames;
    learnVsync(context, tally);
    return changed;
}

void CostModel::learnOverhead(const Tally &tally, Milliseconds gpu, bool rose)
{
    const Milliseconds seen = tally.sum.elapsed / tally.sum.frames;
    // A cap would have stayed where it was.
    if (rose && m_hiddenCap > Milliseconds{} && tally.isSteady() && seen > m_hiddenCap
        && !isMultiple(seen, m_hiddenCap)) {
        m_overhead = seen;
        m_hiddenCap = {};
    }
    m_overhead = std::clamp(seen - gpu, Milliseconds{}, m_overhead);
}

void CostModel::learnVsync(const GovernorContext &context, const Tally &tally)
{
    constexpr double Margin = 0.1;
    if (tally.shortest < (1 - Margin) * m_hiddenCap)
        m_hiddenCap = {};

    const Milliseconds seen = tally.sum.elapsed / tally.sum.frames;
    const Milliseconds strict = forecast(context, m_gpu, false).interval;
    const Milliseconds queued = forecast(context, m_gpu, true).interval;
    const bool steady = tally.isSteady();
    if (steady && seen > (1 + Margin) * (isMultiple(seen, context.refreshPeriod) ? strict : queued))
        m_hiddenCap = seen;
    else if (!steady && isMultiple(tally.longest, tally.shortest)
             && !isMultiple(tally.shortest, context.refreshPeriod))
        m_hiddenCap = tally.shortest;
    else if (!isNear(strict, queued, Margin))
        m_queued = std::chrono::abs(seen - queued) < std::chrono::abs(seen - strict);
}

void CostModel::doubt()
{
    m_fixed.reset();
    m_hiddenCap = {};
}

Milliseconds CostModel::gpuAt(const GovernorContext &context, double scale) const
{
    const Milliseconds fixed = std::min(m_gpu, m_fixed.value_or(context.policy.fixedCostShare * m_gpu));
    return fixed + (m_gpu - fixed) * scale * scale / (m_scale * m_scale);
}

CostModel::Forecast CostModel::forecast(const GovernorContext &context, Milliseconds gpu, bool queued) const
{
    const Milliseconds period = std::max(context.refreshPeriod, m_hiddenCap);
    const double least = std::max(m_work, 0.99 * context.capInterval) / period;
    const double cost = (gpu + m_overhead) / period;
    const double noise = std::max(std::sqrt(m_variance), 0.01);

    // Adds up, period by period, the chance that a frame lasts into it. The first few are certain.
    const double certain = std::max(1.0, std::floor(std::max(least, cost * (1 - 4 * noise))));
    Milliseconds interval = certain * period;
    Milliseconds onTime = std::min(interval, context.budget());
    // A frame with more in doubt takes seconds, and only a timer that has gone wild reports one.
    constexpr double MostDoubtful = 256;
    const double doubtful = std::min(std::max(least, cost * (1 + 4 * noise)) - certain, MostDoubtful);
    for (int extra = 0; extra < doubtful; ++extra) {
        const double k = certain + extra;
        const double chance = queued ? std::clamp(std::max(least, cost * (1 + noise * noise)) - k, 0.0, 1.0)
                              : k < least ? 1
                                          : series::normalTail(series::log(k / cost) / noise);
        interval += chance * period;
        onTime += chance * std::clamp(context.budget() - k * period, Milliseconds{}, period);
    }
    return {interval, onTime / interval};
}

std::optional<double> CostModel::betterScale(const GovernorContext &context, double scale) const
{
    const auto worthAt = [&](double at) {
        return worth(forecast(context, gpuAt(context, at), m_queued).rateShare, at);
    };
    const double present = worthAt(scale);
    double bestWorth = present;
    double best = scale;
    // No scale is worth more than its root, which ends the search early.
    for (int percent = 100;
         percent + 1 > 100 * context.lowestScale() && worth(1, percent / 100.0) > bestWorth; --percent) {
        const double candidate = std::max(percent / 100.0, context.lowestScale());
        if (const double value = worthAt(candidate); value > bestWorth) {
            bestWorth = value;
            best = candidate;
        }
    }
    // Native density is worth any gain, since it ends the resampling too.
    return bestWorth > present * (best == 1 ? 1 : 1 + context.policy.leastGain) ? std::optional(best)
                                                                                : std::nullopt;
}

} // namespace viewfit
