#include "recording/analysis/WhatIf.h"

#include "formats/text/InputError.h"
#include "planner/policy/Format.h"
#include "planner/simulation/ModelledDevice.h"
#include "recording/analysis/LeverPrices.h"

namespace viewfit {
namespace {

/// Takes the recorded events, and between them draws as many frames as the modelled device has time for.
class Rerun
{
public:
    Rerun(const Recording &original, const FittedLoad &fit, const WhatIf &whatIf, Recording &result)
        : m_original(original),
          m_whatIf(whatIf),
          m_result(result),
          m_device(std::make_shared<const Load>(fit.load), 1)
    {
    }

    void take(const Begun &begun)
    {
        m_run = *begun.run;
        if (m_whatIf.policy || m_whatIf.screen)
            m_run.restart(m_whatIf.policy.value_or(m_run.policy()));
        if (const auto kind = m_whatIf.governorKind())
            m_run.restartGovernor(*kind);
        m_result.add(Begun{std::make_shared<const Run>(m_run)});
    }

    /// Draws the frames that start while this one stood.
    void take(const Stepped &step)
    {
        constexpr Milliseconds Rounding(1e-3);
        const auto &frames = m_original.frames();
        const std::size_t index = m_original.indexOf(step.decision.frame);
        const Recording::Frame &frame = frames[index];
        const Recording::Frame *next = index + 1 < frames.size() ? &frames[index + 1] : nullptr;
        const bool playing = next ? next->sceneTime > frame.sceneTime
                                  : index > 0 && frame.sceneTime > frames[index - 1].sceneTime;
        const Milliseconds until = next ? next->start : m_original.length();
        for (auto start = m_device.nextStart(); start && *start + Rounding < until;
             start = m_device.nextStart()) {
            const Milliseconds since =
                playing ? std::max(*start - frame.start, Milliseconds{}) : Milliseconds{};
            draw(step, frames.front().time + *start, step.sceneTime + since);
        }
    }

    void take(const Restarted &restarted)
    {
        if (m_whatIf.policy)
            return;
        m_run.restart(*restarted.policy);
        m_result.add(restarted);
    }

    void take(const Retuned &retuned)
    {
        if (m_whatIf.policy)
            return;
        m_run.retune(*retuned.policy);
        m_result.add(retuned);
        if (m_whatIf.governor && m_run.governorKind() != *m_whatIf.governor)
            take(GovernorRestarted());
    }

    /// The modelled device draws on through a gap.
    void take(const Resumed &resumed)
    {
        if (resumed.run->policy() != m_run.policy())
            take(Retuned{std::make_shared<const Policy>(resumed.run->policy())});
    }

    void take(const GovernorRestarted &restarted)
    {
        const GovernorRestarted own{m_whatIf.governorKind().value_or(restarted.kind)};
        m_run.restartGovernor(own.kind);
        m_result.add(own);
    }

    void take(const Retried &retried)
    {
        m_run.retry();
        m_result.add(retried);
    }

    void take(SceneSet scene)
    {
        if (m_whatIf.policy && scene.scene)
            scene.scene->subjectHeight = m_whatIf.policy->subjectHeight;
        m_result.add(scene);
    }

    void take(const Embedded &file) { m_result.add(file); }
    /// What was measured or drawn belongs to the original alone.
    void take(const auto & /*event*/) {}

private:
    void draw(const Stepped &recorded, Milliseconds time, Seconds sceneTime)
    {
        Inputs inputs = recorded.decision.inputs;
        if (m_whatIf.screen) {
            inputs.canvas = m_whatIf.screen->canvas;
            inputs.hardware = m_whatIf.screen->hardware;
        }
        if (m_whatIf.governor)
            inputs.pinnedScale.reset();
        const Decision decision = m_run.step(inputs, time);
        const ModelledFrame frame = m_device.draw(m_run.activePolicy(), decision, nominalCounts);
        m_result.add(Stepped{time, sceneTime, recorded.viewState, true, decision});
        m_run.observe(frame.timing);
        m_result.add(timedOf(frame));
        if (frame.arrived) {
            m_run.observe(*frame.arrived);
            m_result.add(*frame.arrived);
        }
    }

    const Recording &m_original;
    const WhatIf &m_whatIf;
    Recording &m_result;
    ModelledDevice m_device;
    Run m_run{Policy{}};
};

std::string describeChange(const WhatIf &whatIf)
{
    std::string changes;
    const auto add = [&](const std::string &change) {
        changes += (changes.empty() ? "" : ", and ") + change;
    };
    if (whatIf.policy)
        add("under another policy");
    if (const auto kind = whatIf.governorKind())
        add(formatted("with the {} governor", GovernorNames[static_cast<std::size_t>(*kind)]));
    if (whatIf.screen)
        add(formatted("on {}, with the same GPU and refresh rate", whatIf.screen->id));
    return formatted("Simulated {}.", changes.empty() ? "with nothing changed" : changes);
}

} // namespace

Recording replayAs(const Recording &recording, const FittedLoad &fit, const WhatIf &whatIf)
{
    Recording result;
    result.header = {RecordingHeader::Source::WhatIf, recording.header.device, {describeChange(whatIf)}};
    std::ranges::copy(fit.assumptions, std::back_inserter(result.header.notes));
    Rerun rerun(recording, fit, whatIf, result);
    recording.play(
        [&](const Event &event) { std::visit([&](const auto &each) { rerun.take(each); }, event); });
    if (result.frames().empty())
        throw InputError("it is too short for the modelled device to draw a frame");
    if (const auto stuck = whyNoGovernorActs(result))
        result.header.notes.insert(result.header.notes.begin() + 1, *stuck);
    for (const Marker &marker : recording.markers()) {
        const Milliseconds at = recording.frames()[recording.indexOf(marker.frame)].start;
        result.add(Marker{result.frames()[result.indexAt(at)].timing.frame, marker.text});
    }
    return result;
}

std::optional<std::string> whyNoGovernorActs(const Recording &recording)
{
    if (std::ranges::any_of(recording.frames(), [](const Recording::Frame &frame) {
            return frame.decision->plan.lowestDensity < frame.decision->plan.nativeDensity;
        }))
        return std::nullopt;
    return "No governor can lower the density on this screen, since it is already the least that the policy "
           "allows. Try a policy with a lower minDensity.";
}

} // namespace viewfit
