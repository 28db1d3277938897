#include "recording/events/RunReplayer.h"

namespace viewfit {

std::optional<Decision> RunReplayer::apply(const Event &event)
{
    if (const auto *step = std::get_if<Stepped>(&event))
        return m_run.step(step->decision.inputs, step->time, step->decision.pace);
    if (const auto *timed = std::get_if<Timed>(&event))
        m_run.observe(timed->timing);
    else if (const auto *gpu = std::get_if<GpuTiming>(&event))
        m_run.observe(*gpu);
    else if (const auto *restarted = std::get_if<Restarted>(&event))
        m_run.restart(*restarted->policy);
    else if (const auto *retuned = std::get_if<Retuned>(&event))
        m_run.retune(*retuned->policy);
    else if (const auto *governor = std::get_if<GovernorRestarted>(&event))
        m_run.restartGovernor(governor->kind);
    else if (std::holds_alternative<Retried>(event))
        m_run.retry();
    else if (const auto *begun = std::get_if<Begun>(&event))
        m_run = *begun->run;
    else if (const auto *resumed = std::get_if<Resumed>(&event))
        m_run = *resumed->run;
    else if (const auto *scene = std::get_if<SceneSet>(&event))
        m_scene = *scene;
    return std::nullopt;
}

void RunReplayer::begin(const EventSink &sink, Milliseconds lag) const
{
    sink(Begun{std::make_shared<const Run>(m_run), lag});
    sink(m_scene);
}

} // namespace viewfit
