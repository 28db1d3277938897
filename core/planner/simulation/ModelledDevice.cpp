#include "planner/simulation/ModelledDevice.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace viewfit {
namespace {

/// Sixty periods of 1000 / 60 must reach a phase at one second, and a cost of two periods must not take
/// three.
constexpr double RoundingGuard = 1e-9;

bool hasCome(Seconds at, Milliseconds now)
{
    return at <= now * (1 + RoundingGuard);
}

} // namespace

ModelledDevice::ModelledDevice(std::shared_ptr<const Load> load, std::uint64_t seed)
    : m_load(std::move(load)), m_random(seed)
{
    findNextStart();
}

void ModelledDevice::setLoad(std::shared_ptr<const Load> load)
{
    m_load = std::move(load);
    m_phase = 0;
    m_hitch = static_cast<std::size_t>(std::ranges::count_if(
        m_load->hitches, [this](const Load::Hitch &hitch) { return hitch.at < m_now; }));
    findNextStart();
}

ModelledFrame ModelledDevice::draw(const Policy &policy, const Decision &decision, const SceneCounter &count)
{
    const bool redraws =
        m_shadow.redraw(policy, decision.plan, ShadowChange::Motion, m_nextStart.value_or(m_now));
    const SceneCounts counts =
        count && m_load->phases[m_phase].pricesScene() ? count(decision) : SceneCounts();
    return draw(decision.frame, {decision.buffer, decision.plan.samples, counts, redraws ? 1.0 : 0.0},
                cappedFps(decision.inputs));
}

ModelledFrame ModelledDevice::draw(std::int64_t frame, const Workload &workload, std::optional<double> capFps)
{
    const Load::Phase &phase = m_load->phases[m_phase];
    ModelledFrame drawn{.start = m_nextStart.value_or(m_now),
                        .timing = {.frame = frame, .work = phase.workTime(workload)}};
    for (; m_hitch < m_load->hitches.size() && hasCome(m_load->hitches[m_hitch].at, drawn.start); ++m_hitch)
        drawn.timing.work += Milliseconds(m_load->hitches[m_hitch].ms);

    const Milliseconds gpu = phase.gpuTime(workload) * std::exp(m_load->noise * nextNormal());
    const Milliseconds period(1000 / (phase.capHz > 0 ? phase.capHz : m_load->refreshHz));
    const Milliseconds cost =
        m_slack + std::max({gpu, drawn.timing.work, Milliseconds(capFps ? 1000 / *capFps : 0)});
    drawn.duration = std::max(1.0, std::ceil(cost / period - RoundingGuard)) * period;
    m_slack = m_load->vsync == Vsync::Queued ? std::max(-period, cost - drawn.duration) : Milliseconds{};

    // The interval since the frame before an idle phase would be mostly the idle time.
    if (drawn.start == m_now)
        drawn.timing.interval = drawn.duration;
    if (m_load->timer != GpuTimer::None)
        drawn.gpu = m_load->timerScale * (m_load->timer == GpuTimer::Honest ? gpu : drawn.duration);
    drawn.arrived = std::exchange(m_inFlight[0], m_inFlight[1]);
    m_inFlight[1] = drawn.gpu ? std::optional(GpuTiming{frame, *drawn.gpu}) : std::nullopt;

    m_now = drawn.start + drawn.duration;
    findNextStart();
    return drawn;
}

void ModelledDevice::findNextStart()
{
    const auto &phases = m_load->phases;
    Milliseconds start = m_now;
    while (m_phase + 1 < phases.size() && (phases[m_phase].idle || hasCome(phases[m_phase + 1].at, start))) {
        ++m_phase;
        if (!hasCome(phases[m_phase].at, start))
            start = phases[m_phase].at;
    }
    m_nextStart = phases[m_phase].idle ? std::nullopt : std::optional(start);
}

// The standard's distributions differ from library to library, so this is SplitMix64 through Box and Muller.
double ModelledDevice::nextNormal()
{
    std::uint64_t bits = m_random += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    bits ^= bits >> 31U;
    const auto uniform = [](std::uint64_t half) { return (static_cast<double>(half) + 0.5) * 0x1p-32; };
    return std::sqrt(-2 * std::log(uniform(bits >> 32U)))
           * std::cos(2 * std::numbers::pi * uniform(bits & 0xffffffffU));
}

} // namespace viewfit
