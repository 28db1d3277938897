#pragma once

#include "planner/run/FrameTasks.h"
#include "planner/simulation/LoadPlayer.h"
#include "render/frame/FrameMeter.h"
#include "runtime/loop/FrameBuilder.h"
#include "runtime/loop/FrameLog.h"
#include "runtime/loop/PixelAudit.h"
#include "runtime/loop/StillRequest.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace viewfit {

/// What one tick does: collect, govern, plan, pace, apply and record. It has no timer and no clock, so the
/// window, the offscreen host and tests all run the same tick. Lives on the GUI thread.
class FrameLoop : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A host owns the frame loop")

public:
    FrameLoop(const Policy &policy, int maxTextureSide);

    const Policy &policy() const { return *m_policy; }
    const std::shared_ptr<const Scene> &scene() const { return m_builder.scene(); }
    int maxTextureSide() const { return m_maxTextureSide; }
    const View &view() const { return m_shot.view; }
    /// What the next tick would plan for.
    Inputs inputs() const;
    Seconds sceneTime() const { return m_shot.sceneTime; }
    bool isPlaying() const { return m_playing; }
    GovernorKind governor() const { return m_run.governorKind(); }
    /// Null while timings are measured.
    const LoadPlayer *loadPlayer() const { return m_player ? &*m_player : nullptr; }
    std::optional<double> cap() const { return m_capFps; }
    const Run &run() const { return m_run; }
    const Pacer &pacer() const { return m_run.pacer(); }
    const PixelAudit &audit() const { return m_audit; }
    const FrameLog &log() const { return m_log; }
    const std::map<double, FloorCost> &floorCosts() const { return m_builder.floorCosts(); }

    /// Starts a run.
    void setScene(std::shared_ptr<const Scene> scene);
    /// Swaps the scene within the run, as for an edit to it.
    void adjustScene(std::shared_ptr<const Scene> scene);
    /// Uploads a scene over the next frames without showing it, and says how far it has got with prepared().
    /// Null calls that off.
    void prepare(std::shared_ptr<const Scene> scene);
    /// Whether all that has been uploaded for the scene's figure stays on the GPU, even once another is
    /// shown.
    bool isPinned() const { return scene() && m_builder.isPinned(scene()->asset); }
    void setPinned(bool pinned);
    /// Starts a run. The policy must pass validate().
    void setPolicy(const Policy &policy);
    /// Starts a run on all of it.
    void drawStill(const StillRequest &stillRequest);
    StillRequest stillRequest() const { return {scene(), policy(), view(), sceneTime()}; }
    void setView(const View &view);
    void setRefreshRate(double hz) { m_refreshHz = hz; }
    void setPlaying(bool playing);
    void setSceneTime(Seconds time);
    /// Starts a run, which forgets hysteresis, the sample count and all that the governor has learnt.
    void restart();
    void retryProbes();

    // These two restart the governor, and play the load from its start.
    void setGovernor(GovernorKind kind);
    /// With null, timings are measured again.
    void setLoad(std::shared_ptr<const Load> load);
    /// Changes the load that is playing under the governor's feet.
    void adjustLoad(std::shared_ptr<const Load> load);

    void setCap(std::optional<double> fps);
    void setAuditing(bool on);
    /// Calls one of the pacer's setters, as in `tellPacer(&Pacer::setHidden, true)`.
    template <typename... Values>
    void tellPacer(void (Pacer::*set)(Values...), Values... values)
    {
        (m_run.pacer().*set)(values...);
        emit tickWanted();
    }

    /// A task may edit the shot, and must return true if it did. See FrameTasks.
    void addTask(std::string name, FrameTasks::Phase phase, std::function<bool(Shot &, Milliseconds)> run,
                 bool continuous = false);
    void removeTask(std::string_view name) { m_tasks.remove(name); }

    bool wantsFrame() const { return scene() && pacer().wantsFrame(demand()); }
    /// Whether a tick at this time is sure to draw.
    bool isFrameDue(Milliseconds now) const { return wantsFrame() && now >= pacer().dueAt(demand()); }
    std::optional<Milliseconds> nextTick() const { return pacer().nextTick(demand()); }
    /// When a timer in the plan next changes it.
    std::optional<Milliseconds> deadline() const { return m_deadline; }
    /// Whether the last frame had every planned asset and its exact buffer, with no timer running.
    bool isSettled() const;
    /// Starts on the assets of the first view, ahead of the first tick.
    void prefetch() { m_builder.assets().update(forecast(policy(), inputs())); }
    void waitForAssets() { m_builder.assets().wait(); }

    /// The next frame, or null where the last one stands.
    std::shared_ptr<const StageFrame> tick(Milliseconds now);

    /// CPU time on the GUI thread for the frame last ticked.
    void addWork(Milliseconds work);
    /// Takes in what the renderer has reported.
    void collect(std::span<const MeterEvent> events);

signals:
    /// Something changed, and the host should tick soon.
    void tickWanted();
    /// There is news in the log, or the pacer has changed its mode.
    void logChanged();
    void captured(std::int64_t frame, const QImage &picture);
    /// Each thing that the run is told, in order. Connect to it directly.
    void happened(const viewfit::RunEvent &event);
    void sceneChanged();
    /// A frame could not be drawn for lack of memory.
    void outOfMemory();
    /// At 1, the scene is ready to be shown.
    void prepared(double share);

private:
    void addOwnTasks();
    void followPlaying();
    void request(RenderReason reason) { tellPacer(&Pacer::request, reason); }
    bool isMoving() const { return m_tasks.hasContinuous() && !pacer().isHeld(); }
    Pacer::Demand demand() const;
    Decision decide(const Pace &pace);
    void record(const Presented &presented);
    void record(const GpuTiming &timing);

    std::shared_ptr<const Policy> m_policy; ///< Shared with the frames that it planned.
    Run m_run;
    FrameTasks m_tasks;
    FrameBuilder m_builder;
    std::optional<LoadPlayer> m_player;
    FrameLog m_log;
    PixelAudit m_audit;

    Shot m_shot;
    int m_maxTextureSide;
    double m_refreshHz = 60;
    std::optional<double> m_capFps;
    bool m_playing = false;

    Milliseconds m_now{}; ///< Of the tick under way, or the last.
    std::optional<Milliseconds> m_deadline;
    double m_drawnScale = 1;
    std::optional<std::pair<std::int64_t, Milliseconds>> m_lastPresented; ///< Which frame, and when.
};

} // namespace viewfit
