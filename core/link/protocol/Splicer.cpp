#include "link/protocol/Splicer.h"

#include "formats/text/InputError.h"
#include "planner/policy/Format.h"
#include "recording/events/Schema.h"

namespace viewfit {
namespace {

/// Visits the fields of a run or of a decision, and moves each frame number among them.
struct FrameShift
{
    std::int64_t by = 0;

    void operator()(std::string_view name, std::int64_t &number, double /*min*/ = 0, double /*max*/ = 0) const
    {
        constexpr std::int64_t Most = 1e15; // A recording holds no greater number.
        if (name == "frame" || name == "nextFrame" || name == "steadyFrom")
            number = std::clamp(number + by, -Most, Most);
    }

    template <typename Value>
    void operator()(std::string_view name, std::optional<Value> &value, double /*min*/ = 0,
                    double /*max*/ = 0) const
    {
        if (value)
            (*this)(name, *value);
    }

    template <typename Value>
    void operator()(std::string_view /*name*/, Value &value, double /*min*/ = 0, double /*max*/ = 0) const
    {
        if constexpr (requires { schema::eachField(*this, value); })
            schema::eachField(*this, value);
    }
};

} // namespace

void Splicer::take(Event event, Milliseconds now, const EventSink &sink)
{
    if (const auto *begun = std::get_if<Begun>(&event))
        return begin(*begun, now, sink);
    if (!m_nextFrame || m_brokenAt)
        throw InputError("an event comes before \"begin\"");

    const FrameShift shift{m_shift};
    if (auto *step = std::get_if<Stepped>(&event)) {
        Decision &decision = step->decision;
        if (numberOf(decision.frame) != *m_nextFrame)
            throw InputError(
                formatted("frame: expected {}, found {}", *m_nextFrame - m_shift, decision.frame));
        if (step->time < m_lastTime)
            throw InputError(formatted("timeMs: frame {} starts before the one before it", decision.frame));
        m_lastTime = step->time;
        decision.frame = (*m_nextFrame)++;
        schema::eachGovernorField(shift, decision);
    } else if (std::int64_t *frame = subjectOf(event)) {
        shift("frame", *frame);
    }
    sink(event);
}

void Splicer::breakOff(Milliseconds now)
{
    if (m_nextFrame && !m_brokenAt)
        m_brokenAt = now;
}

void Splicer::begin(const Begun &begun, Milliseconds now, const EventSink &sink)
{
    constexpr std::int64_t LatestStart = 1e14;
    const std::int64_t theirs = begun.run->nextFrame();
    if (theirs > LatestStart)
        throw InputError("nextFrame: is too large");
    if (!m_nextFrame) {
        m_nextFrame = m_resumedAt = theirs;
        sink(Begun{begun.run});
        sink(SceneSet());
        return;
    }

    Resumed resumed;
    if (const auto brokenAt = std::exchange(m_brokenAt, std::nullopt)) {
        resumed.outage = std::max(now - *brokenAt, Milliseconds{});
        m_lastTime = -Milliseconds::max();
    } else {
        resumed.lostFrames = std::max<std::int64_t>(numberOf(theirs) - *m_nextFrame, 0);
    }
    m_resumedAt = *m_nextFrame;
    m_shift = *m_nextFrame - theirs;
    Run run = *begun.run;
    const FrameShift shift{m_shift};
    run.eachField(shift);
    resumed.run = std::make_shared<const Run>(run);
    sink(resumed);
}

} // namespace viewfit
