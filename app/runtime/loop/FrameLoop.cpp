#include "runtime/loop/FrameLoop.h"

namespace viewfit {
namespace {

using Phase = FrameTasks::Phase;

void logFailure(const std::string &task, const std::string &what)
{
    qWarning("The frame task \"%s\" failed: %s", task.c_str(), what.c_str());
}

RenderReason reasonBetween(const View &from, const View &to)
{
    if (from.canvas != to.canvas || from.pinch != to.pinch || from.pinnedScale != to.pinnedScale)
        return RenderReason::Buffer;
    return from.zoom != to.zoom || from.orbit != to.orbit ? RenderReason::Camera : RenderReason::Event;
}

} // namespace

FrameLoop::FrameLoop(const Policy &policy, int maxTextureSide)
    : m_policy(std::make_shared<const Policy>(policy)),
      m_run(policy),
      m_tasks(logFailure),
      m_builder(policy),
      m_maxTextureSide(maxTextureSide)
{
    addOwnTasks();
}

/// All that can change the picture with no edit by the user.
void FrameLoop::addOwnTasks()
{
    m_tasks.add({"assets", Phase::PreRender, [this](Milliseconds) {
                     return m_builder.assets().collect(
                         [this](const AssetMade &asset) { emit happened(asset); });
                 }});
    m_tasks.add({"plan timers", Phase::PreRender,
                 [this](Milliseconds) { return m_deadline && m_now >= *m_deadline; }});
    m_tasks.add(
        {"shadow", Phase::PreRender, [this](Milliseconds) { return m_run.isShadowStale() && !isMoving(); }});
    m_tasks.add({"density", Phase::PreRender, [this](Milliseconds) {
                     return pacer().mode() != Pacer::Mode::Capturing
                            && view().pinnedScale.value_or(m_run.governedScale()) != m_drawnScale;
                 }});
}

void FrameLoop::addTask(std::string name, Phase phase, std::function<bool(Shot &, Milliseconds)> run,
                        bool continuous)
{
    m_tasks.add({std::move(name), phase,
                 [this, run = std::move(run)](Milliseconds elapsed) { return run(m_shot, elapsed); },
                 continuous});
    request(RenderReason::Event);
}

void FrameLoop::setScene(std::shared_ptr<const Scene> scene)
{
    adjustScene(std::move(scene));
    restart();
}

void FrameLoop::adjustScene(std::shared_ptr<const Scene> scene)
{
    m_builder.setScene(std::move(scene));
    emit sceneChanged();
    followPlaying();
    request(RenderReason::Event);
}

void FrameLoop::prepare(std::shared_ptr<const Scene> scene)
{
    if (scene)
        request(RenderReason::Task);
    m_builder.setNextScene(std::move(scene));
}

void FrameLoop::setPinned(bool pinned)
{
    m_builder.setPinned(scene()->asset, pinned);
    request(RenderReason::Event);
}

void FrameLoop::setPolicy(const Policy &policy)
{
    m_policy = std::make_shared<const Policy>(policy);
    m_builder.setPolicy(m_policy);
    restart();
}

void FrameLoop::drawStill(const StillRequest &stillRequest)
{
    adjustScene(stillRequest.scene);
    setView(stillRequest.view);
    setSceneTime(stillRequest.time);
    setPolicy(stillRequest.policy);
}

void FrameLoop::setView(const View &view)
{
    if (const View before = std::exchange(m_shot.view, view); before != view)
        request(reasonBetween(before, view));
}

void FrameLoop::setPlaying(bool playing)
{
    m_playing = playing;
    followPlaying();
}

void FrameLoop::followPlaying()
{
    const auto advance = [](Shot &shot, Milliseconds elapsed) {
        shot.sceneTime += elapsed;
        return true;
    };
    if (m_playing && scene() && scene()->isAnimated())
        m_tasks.add({"animation", Phase::View, std::bind_front(advance, std::ref(m_shot)), true});
    else
        m_tasks.remove("animation");
    emit tickWanted();
}

void FrameLoop::setSceneTime(Seconds time)
{
    m_shot.sceneTime = time;
    request(RenderReason::Event);
}

void FrameLoop::restart()
{
    m_run.restart(policy());
    emit happened(Restarted{m_policy});
    m_run.pacer().resetCounts();
    setGovernor(governor());
}

void FrameLoop::retryProbes()
{
    m_run.retry();
    emit happened(Retried{});
    request(RenderReason::Event);
}

void FrameLoop::setGovernor(GovernorKind kind)
{
    m_run.restartGovernor(kind);
    emit happened(GovernorRestarted{kind});
    if (m_player)
        m_player->rewind();
    m_log.clearProbes();
    request(RenderReason::Event);
}

void FrameLoop::setLoad(std::shared_ptr<const Load> load)
{
    m_player = load ? std::optional(LoadPlayer(std::move(load))) : std::nullopt;
    setGovernor(governor());
}

void FrameLoop::adjustLoad(std::shared_ptr<const Load> load)
{
    if (m_player)
        m_player->device().setLoad(std::move(load));
    retryProbes();
}

void FrameLoop::setCap(std::optional<double> fps)
{
    m_capFps = fps;
    request(RenderReason::Event);
}

void FrameLoop::setAuditing(bool on)
{
    m_audit = {};
    tellPacer(&Pacer::setAuditing, on);
}

bool FrameLoop::isSettled() const
{
    return m_builder.lastFrame() && !pacer().hasRequest() && !m_deadline && !m_builder.assets().isBusy()
           && (isMoving() || !m_run.isShadowStale());
}

Inputs FrameLoop::inputs() const
{
    Inputs inputs = scene() ? inputsFor(*scene(), policy(), view(), m_maxTextureSide) : view().inputs();
    inputs.refreshHz = m_player ? m_player->device().load().refreshHz : m_refreshHz;
    inputs.capFps = pacer().inGesture() ? std::nullopt : m_capFps;
    inputs.sharpAtRest = !m_player;
    return inputs;
}

Pacer::Demand FrameLoop::demand() const
{
    const Inputs next = inputs();
    const bool awaitsLoad = m_player && m_player->device().nextStart() && pacer().isHeldFor(Hold::IdleLoad);
    return {
        .refreshHz = next.refreshHz,
        .capFps = m_capFps,
        .continuous = m_tasks.hasContinuous(),
        .busy = m_deadline || m_builder.assets().isBusy() || awaitsLoad,
        .sharp = m_drawnScale == 1 || next.isDensityPinned() || !next.sharpAtRest,
        .notBefore = m_player ? m_player->busyUntil() : std::nullopt,
    };
}

std::shared_ptr<const StageFrame> FrameLoop::tick(Milliseconds now)
{
    if (!scene())
        return nullptr;
    m_now = now;
    Pacer &pacer = m_run.pacer();
    const std::pair before(pacer.mode(), pacer.isHeld());
    pacer.setHeld(Hold::IdleLoad, m_player && m_player->isIdle(now));

    std::optional<Pace> pace;
    if (const auto elapsed = pacer.open(demand(), now)) {
        if (m_tasks.run(*elapsed, pacer.isHeld()))
            pacer.request(RenderReason::Task);
        pace = pacer.close(policy(), demand(), now);
    }
    if (!pace) {
        if (std::pair(pacer.mode(), pacer.isHeld()) != before)
            emit logChanged();
        return nullptr;
    }
    const Decision decision = decide(*pace);
    m_deadline = decision.deadline;
    m_drawnScale = decision.plan.adaptiveScale;
    return m_builder.compose(m_run, decision, m_shot);
}

/// Steps the run and logs it: once, or as often as it takes to keep up with a modelled device.
Decision FrameLoop::decide(const Pace &pace)
{
    const bool modelled = m_player && m_player->begin(pace);
    for (;;) {
        const Decision decision = m_run.step(inputs(), m_now, pace);
        const Stepped step{m_now, m_shot.sceneTime, view().viewState(), m_player.has_value(), decision};
        emit happened(step);
        FrameRecord record{factsOf(step, m_policy), decision};
        if (m_player && modelled) {
            const ModelledFrame frame = m_player->play(m_run, decision);
            record.take(timedOf(frame));
            record.gpu = frame.gpu;
            emit happened(timedOf(frame));
            if (frame.arrived)
                emit happened(*frame.arrived);
        }
        m_log.add(record);
        if (!m_player || !modelled || !m_player->isBehind(m_now))
            return decision;
    }
}

void FrameLoop::addWork(Milliseconds work)
{
    FrameRecord *last = m_log.find(m_run.nextFrame() - 1);
    if (last && last->timings == Timings::Awaited)
        last->timing.work += work;
}

void FrameLoop::collect(std::span<const MeterEvent> events)
{
    for (const MeterEvent &event : events)
        std::visit([this](const auto &news) { record(news); }, event);
    if (!events.empty())
        emit logChanged();
}

void FrameLoop::record(const Presented &presented)
{
    const DrawReport &report = presented.report;
    m_builder.noteUploads(report);
    if (report.outOfMemory)
        emit outOfMemory();

    // Qt may have the renderer draw a frame again, as when the window moves to another display.
    FrameRecord *frame = m_log.find(report.frame);
    if (!frame || frame->drawn)
        return;
    const Shown shown{report.frame, report.drawn, presented.renderWork, report.uploadWork};
    frame->take(shown);
    const Pace pace = frame->decision.pace;
    m_run.pacer().presented(policy(), demand(), pace, presented.at);

    const auto before = std::exchange(m_lastPresented, std::pair(report.frame, presented.at));
    if (frame->timings == Timings::Awaited) {
        frame->timings = Timings::Measured;
        FrameTiming &timing = frame->timing;
        timing.work += presented.renderWork;
        timing.disturbed = report.disturbed;
        timing.cooldown = pace.cooldown;
        if (pace.consecutive && before && before->first + 1 == report.frame)
            timing.interval = presented.at - before->second;
        m_run.observe(timing);
        emit happened(Timed{timing});
    }
    emit happened(shown);
    if (report.unfinished)
        request(RenderReason::Task);
    if (pacer().isAuditing())
        m_audit.add(report.frame, pace.reason, presented.picture);
    if (pace.reason == RenderReason::Capture)
        emit captured(report.frame, presented.picture);
    if (report.nextScene && report.nextScene == m_builder.nextScene().get())
        emit prepared(report.prepared);
}

void FrameLoop::record(const GpuTiming &timing)
{
    if (FrameRecord *frame = m_log.find(timing.frame);
        frame && frame->timings == Timings::Measured && !frame->gpu) {
        frame->gpu = timing.time;
        m_run.observe(timing);
        emit happened(timing);
    }
}

} // namespace viewfit
