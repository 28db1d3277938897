#include "c/GameRun.h"

#include "c/Structs.h"
#include "formats/documents/PolicyFile.h"
#include "planner/governor/GovernorText.h"
#include "planner/policy/Format.h"
#include "planner/rules/Explanation.h"
#include "recording/events/Schema.h"

#include <utility>

namespace viewfit {
namespace {

/// Takes away all of a lever's steps, on every device. It is done in the policy, so that a recording replays.
void fixLever(Policy &policy, std::string_view stepsKey)
{
    const Tunable &steps = tunableCalled(stepsKey);
    steps.setIn(policy, {0});
    std::vector<Profile> profiles(policy.profiles.list().begin(), policy.profiles.list().end());
    for (Profile &profile : profiles)
        std::erase_if(profile.set, [&](const Profile::Override &each) { return each.tunable == &steps; });
    policy.profiles = Profiles(std::move(profiles));
}

} // namespace

GameRun::GameRun(std::string_view policy, const viewfit_options &options)
    : m_policyName(options.policy_name ? options.policy_name : "policy"),
      m_fixedLevers(options.fixed_levers),
      m_given(read(policy)),
      m_run(withFixedLevers(m_given))
{
    m_standing.hardware.gpu = options.gpu ? options.gpu : "";
    if (options.memory_gb != 0)
        m_standing.hardware.memoryGB = within("memory_gb", options.memory_gb, 0, Hardware::MaxMemoryGB);
}

Policy GameRun::read(std::string_view text) const
{
    return text.data() ? parsePolicy(text, m_policyName) : Policy();
}

Policy GameRun::withFixedLevers(Policy policy) const
{
    for (const auto &[bit, key] : {std::pair(VIEWFIT_FIXED_MESH, "maxMeshSteps"),
                                   {VIEWFIT_FIXED_SHADOW_SIZE, "maxShadowSizeSteps"},
                                   {VIEWFIT_FIXED_SHADOW_RATE, "maxShadowRateSteps"},
                                   {VIEWFIT_FIXED_SAMPLES, "maxSampleSteps"}}) {
        if ((m_fixedLevers & bit) != 0)
            fixLever(policy, key);
    }
    return policy;
}

const Decision &GameRun::decision() const
{
    if (!m_decision)
        throw BadArgument("there is no plan yet; step first");
    return *m_decision;
}

const MeshLodRule &GameRun::lodRule() const
{
    decision();
    return m_lodRule;
}

void GameRun::setPolicy(std::string_view text)
{
    m_given = read(text);
    const auto policy = std::make_shared<const Policy>(withFixedLevers(m_given));
    m_decision.reset();
    m_run.restart(*policy);
    tell(Restarted{policy});
    m_run.restartGovernor(policy->governor);
    tell(GovernorRestarted{policy->governor});
}

void GameRun::retune(const Policy &policy)
{
    m_given = policy;
    const Retuned retuned{std::make_shared<const Policy>(withFixedLevers(policy))};
    m_run.retune(*retuned.policy);
    tell(retuned);
}

void GameRun::restart()
{
    m_run.restart();
    tell(Restarted{std::make_shared<const Policy>(m_run.policy())});
}

void GameRun::retry()
{
    m_run.retry();
    tell(Retried());
}

Begun GameRun::beginning()
{
    m_writesAfresh = true;
    return {std::make_shared<const Run>(m_run)};
}

std::string GameRun::openingLines(const Begun &begun) const
{
    RecordingWriter writer(gameHeader(hardware().gpu.view()));
    writer.writeOfGame(begun);
    writer.writeNoScene();
    return std::string(writer.text());
}

void GameRun::tell(const GameEvent &event)
{
    if (!isTapped())
        return;
    if (std::exchange(m_writesAfresh, false))
        m_writer = {};
    m_writer.clear();
    m_writer.writeOfGame(event);
    for (const std::unique_ptr<Tap> &each : m_taps) {
        if (each)
            each->hear(event, m_writer.text());
    }
}

viewfit_verdict GameRun::tick(Milliseconds now, bool changed)
{
    m_now = std::max(m_now, now);
    Pacer &pacer = m_run.pacer();
    Pacer::Demand demand;
    if (m_decision) {
        const Inputs &inputs = m_decision->inputs;
        const Plan &plan = m_decision->plan;
        demand = {.refreshHz = inputs.refreshHz,
                  .capFps = inputs.capFps,
                  .busy = m_decision->deadline.has_value(),
                  .sharp = inputs.pinnedScale || (plan.adaptiveScale == 1 && plan.steps.total() == 0)};
    }
    const Tap *link = std::as_const(*this).tap(Tap::Slot::Link);
    if (changed || (link && link->wantsFrame()) || !m_decision || m_run.isShadowStale()
        || m_decision->deadline.value_or(Milliseconds::max()) <= m_now)
        pacer.request(RenderReason::Continuous);

    const auto pace =
        pacer.open(demand, m_now) ? pacer.close(m_run.activePolicy(), demand, m_now) : std::nullopt;
    m_pace = pace.value_or(Pace());
    return pace ? VIEWFIT_DRAW : pacer.wantsFrame(demand) ? VIEWFIT_WAIT : VIEWFIT_IDLE;
}

void GameRun::step(const viewfit_inputs &given, Milliseconds now)
{
    Inputs inputs = toInputs(given, m_run.policy(), m_standing);
    if (std::exchange(m_forgetsScreen, false))
        retune(Policy(m_given));
    if (const std::unique_ptr<Tap> &link = tap(Tap::Slot::Link))
        link->beforeStep(inputs);
    m_steppedAt = m_now = std::max(m_now, now);
    const Decision &decision = m_decision.emplace(m_run.step(inputs, m_now, std::exchange(m_pace, {})));
    m_lodRule = MeshLodRule(m_run.activePolicy(), decision.plan,
                            inputs.projection.value_or(Projection()).focusDistance);
    if (isTapped())
        tell(Stepped{.time = m_now, .decision = decision});
}

void GameRun::checkStepped(std::int64_t frame) const
{
    if (frame < 0 || frame >= m_run.nextFrame())
        throw BadArgument(formatted("frame: {} has not been stepped", frame));
}

void GameRun::observe(const FrameTiming &timing)
{
    checkStepped(timing.frame);
    m_run.observe(timing);
    tell(Timed{timing});
}

void GameRun::observe(const GpuTiming &timing)
{
    checkStepped(timing.frame);
    m_run.observe(timing);
    tell(timing);
}

bool GameRun::redrawShadow(ShadowChange change)
{
    return m_run.redrawShadow(decision().plan, change, m_now);
}

void GameRun::addSpan(std::string_view name, Milliseconds start, Milliseconds duration)
{
    constexpr Milliseconds Day{schema::Day};
    if (isTapped())
        tell(Span{m_run.nextFrame() - 1, std::string(name), std::clamp(start - m_steppedAt, -Day, Day),
                  duration});
}

const std::string &GameRun::reasonAbout(int topic)
{
    static_assert(static_cast<int>(Lever::Texture) == VIEWFIT_ABOUT_TEXTURES);
    within("about", topic, VIEWFIT_ABOUT_DENSITY, VIEWFIT_ABOUT_GOVERNOR);
    return m_reason = topic == VIEWFIT_ABOUT_GOVERNOR
                          ? describe(m_run.activePolicy(), decision())
                          : explain(m_run.policy(), decision(), static_cast<Lever>(topic)).reason;
}

} // namespace viewfit
