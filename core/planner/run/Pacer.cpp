#include "planner/run/Pacer.h"

#include <bit>
#include <cmath>
#include <utility>

namespace viewfit {
namespace {

Milliseconds periodOf(const Pacer::Demand &demand)
{
    return Seconds(1 / demand.refreshHz);
}

template <typename Reason>
unsigned bitOf(Reason reason)
{
    return 1U << static_cast<unsigned>(reason);
}

} // namespace

int refreshesPerFrame(double refreshHz, double capFps)
{
    // A display that calls itself 60.05 Hz must still give 30 for a cap of 30.
    constexpr double Tolerance = 0.01;
    return static_cast<int>(std::ceil(refreshHz / capFps * (1 - Tolerance)));
}

Pacer::Mode Pacer::mode() const
{
    if (m_deviceLost && !m_hidden)
        return Mode::DeviceLost;
    if (m_capturing && !m_deviceLost)
        return Mode::Capturing;
    return m_hidden ? Mode::Hidden : m_resting ? Mode::Resting : Mode::Awake;
}

void Pacer::request(RenderReason reason)
{
    m_requests |= bitOf(reason) | (std::exchange(m_resting, false) ? bitOf(RenderReason::Wake) : 0);
}

void Pacer::setRenderAlways(bool on)
{
    if (std::exchange(m_always, on) != on)
        request(RenderReason::Event);
}

void Pacer::setAuditing(bool on)
{
    if (std::exchange(m_auditing, on) != on)
        request(RenderReason::Event);
}

void Pacer::setHeld(Hold reason, bool held)
{
    const unsigned before = std::exchange(m_holds, held ? m_holds | bitOf(reason) : m_holds & ~bitOf(reason));
    if ((before == 0) != (m_holds == 0)) {
        // No tick need come during a hold, and the wait for its end is no frame's time.
        m_wantedAt.reset();
        m_inFlight.reset();
    }
    if (before != 0 && m_holds == 0) {
        m_tasksRanAt.reset();
        request(RenderReason::Wake);
    }
}

bool Pacer::isHeldFor(Hold reason) const
{
    return (m_holds & bitOf(reason)) != 0;
}

void Pacer::setHidden(bool hidden)
{
    setBlocked(m_hidden, hidden);
}

void Pacer::setDeviceLost(bool lost)
{
    setBlocked(m_deviceLost, lost);
}

void Pacer::setCapturing(bool capturing)
{
    setBlocked(m_capturing, capturing);
}

void Pacer::setBlocked(bool &flag, bool blocked)
{
    if (std::exchange(flag, blocked) == blocked)
        return;
    m_tasksRanAt.reset();
    m_wantedAt.reset();
    m_inFlight.reset();
    m_slowFrames = 0;
    m_cooldownEndsAt = -Milliseconds::max();
    request(RenderReason::Wake);
}

std::optional<RenderReason> Pacer::reasonFor(const Demand &demand) const
{
    if (hasRequest())
        return static_cast<RenderReason>(std::countr_zero(m_requests));
    if (demand.continuous && !isHeld())
        return RenderReason::Continuous;
    return m_always && !isHeld() && !m_capturing ? std::optional(RenderReason::Always) : std::nullopt;
}

bool Pacer::wantsFrame(const Demand &demand) const
{
    return mode() != Mode::Hidden && mode() != Mode::DeviceLost && reasonFor(demand);
}

Milliseconds Pacer::dueAt(const Demand &demand) const
{
    constexpr Milliseconds AnyTime = -Milliseconds::max();
    if (m_capturing || (m_requests & bitOf(RenderReason::Buffer)) != 0)
        return AnyTime;
    // Ticks never fall exactly on a refresh, so one that comes a little early counts as on time.
    const Milliseconds paced =
        std::max(demand.capFps && !m_gesture ? m_capEndsAt : AnyTime, demand.notBefore.value_or(AnyTime));
    return std::max(paced - periodOf(demand) / 4, m_cooldownEndsAt);
}

std::optional<Milliseconds> Pacer::open(const Demand &demand, Milliseconds now)
{
    if (mode() == Mode::Hidden || (mode() == Mode::Resting && !wantsFrame(demand)))
        return std::nullopt;
    if (mode() == Mode::DeviceLost) {
        m_refreshAt = now;
        return std::nullopt;
    }
    if (now < dueAt(demand)) {
        if (dueAt(demand) - now > periodOf(demand) / 2)
            reuse(demand, now);
        return std::nullopt;
    }
    return now - std::exchange(m_tasksRanAt, now).value_or(now);
}

std::optional<Pace> Pacer::close(const Policy &policy, const Demand &demand, Milliseconds now)
{
    const auto reason = reasonFor(demand);
    if (reason || demand.busy || m_gesture)
        m_activeAt = now;
    if (reason)
        return render(m_capturing ? RenderReason::Capture : *reason, demand, now);

    m_wantedAt.reset();
    if (m_capturing)
        return std::nullopt;
    if (now > m_activeAt && now - m_activeAt >= Milliseconds(policy.restAfterMs)) {
        const auto pace =
            demand.sharp ? std::nullopt : std::optional(render(RenderReason::Rest, demand, now));
        m_resting = true;
        m_tasksRanAt.reset();
        return pace;
    }
    if (m_auditing)
        return render(RenderReason::Audit, demand, now);
    reuse(demand, now);
    return std::nullopt;
}

Pace Pacer::render(RenderReason reason, const Demand &demand, Milliseconds now)
{
    const bool consecutive = (m_wantedAt || m_inFlight) && !m_capturing;
    const Pace pace{
        .reason = reason,
        .consecutive = consecutive,
        .cooldown = m_wantedAt ? std::min(m_cooldown, now - *m_wantedAt) : Milliseconds{},
        .dueAt = std::min(now, std::max(m_wantedAt.value_or(now), dueAt(demand))),
        .begunAt = now,
    };
    m_requests = 0;
    m_wantedAt.reset();
    m_inFlight = m_refreshAt = now;
    if (demand.capFps) {
        // The cap counts from when the frame was due, so that early and late ticks cancel out.
        const Milliseconds from =
            std::chrono::abs(now - m_capEndsAt) < periodOf(demand) / 2 && !m_gesture ? m_capEndsAt : now;
        m_capEndsAt = from + periodOf(demand) * refreshesPerFrame(demand.refreshHz, *demand.capFps);
    }
    ++m_counts.rendered;
    ++m_counts.byReason[static_cast<std::size_t>(reason)];
    return pace;
}

void Pacer::reuse(const Demand &demand, Milliseconds now)
{
    // Requests can bring ticks much more often than the display refreshes.
    if (now - m_refreshAt >= 0.9 * periodOf(demand)) {
        m_refreshAt = now;
        ++m_counts.reused;
    }
}

void Pacer::presented(const Policy &policy, const Demand &demand, const Pace &pace, Milliseconds now)
{
    // Time spent hidden, or without a device, is no wait.
    if (!m_inFlight)
        return;
    const Milliseconds wait = now - pace.dueAt;
    m_counts.longestWait = std::max(m_counts.longestWait, wait);
    m_counts.late += wait > Milliseconds(policy.lateMs) ? 1 : 0;

    const Milliseconds cost = now - std::max(pace.begunAt, std::exchange(m_presentedAt, now));
    m_slowFrames = cost > Milliseconds(policy.slowFrameMs) && !m_capturing
                       ? std::min(m_slowFrames + 1, policy.slowFrames)
                       : 0;
    m_cooldown = m_slowFrames == policy.slowFrames
                     ? std::min(policy.cooldownShare * cost, Milliseconds(policy.longestCooldownMs))
                     : Milliseconds{};
    m_cooldownEndsAt = now + m_cooldown;
    if (m_inFlight == pace.begunAt) {
        m_inFlight.reset();
        m_wantedAt = wantsFrame(demand) ? std::optional(now) : std::nullopt;
    }
}

std::optional<Milliseconds> Pacer::nextTick(const Demand &demand) const
{
    const Milliseconds nextRefresh = m_refreshAt + periodOf(demand);
    if (wantsFrame(demand))
        return dueAt(demand) - nextRefresh > periodOf(demand) / 2 ? nextRefresh : dueAt(demand);
    const bool ticking =
        mode() == Mode::Awake || mode() == Mode::DeviceLost || (mode() == Mode::Capturing && demand.busy);
    return ticking ? std::optional(nextRefresh) : std::nullopt;
}

} // namespace viewfit
