#pragma once

#include "planner/run/Pacer.h"
#include "runtime/loop/StillRequest.h"

#include <QObject>

namespace viewfit {

/// Holds what is to be shown: the scene, the policy, the view and the time. It knows nothing of frames, and
/// lives on the GUI thread.
class SceneDocument : public QObject
{
    Q_OBJECT

public:
    explicit SceneDocument(const Policy &policy) : m_policy(std::make_shared<const Policy>(policy)) {}

    const Policy &policy() const { return *m_policy; }
    const std::shared_ptr<const Policy> &sharedPolicy() const { return m_policy; }
    /// The policy must pass validate(). It starts a run.
    void setPolicy(const Policy &policy);

    const std::shared_ptr<const Scene> &scene() const { return m_scene; }
    /// Shows another scene, in a new run.
    void setScene(std::shared_ptr<const Scene> scene);
    /// Swaps the scene within the run, as for an edit to it.
    void adjustScene(std::shared_ptr<const Scene> scene);

    const View &view() const { return m_shown.view; }
    void setView(const View &view);
    Seconds sceneTime() const { return m_shown.sceneTime; }
    void setSceneTime(Seconds time);

    StillRequest stillRequest() const { return {scene(), policy(), view(), sceneTime()}; }
    /// Replaces everything, and starts a run.
    void show(const StillRequest &request);

    const std::shared_ptr<const Scene> &nextScene() const { return m_nextScene; }
    /// Has a scene uploaded over the next frames without showing it. Null calls that off.
    void prepare(std::shared_ptr<const Scene> scene);

    /// All that has been uploaded for a pinned asset's scenes stays on the GPU, even once another is shown.
    const std::vector<std::shared_ptr<const ModelAsset>> &pinned() const { return m_pinned; }
    bool isPinned() const { return m_scene && std::ranges::count(m_pinned, m_scene->asset) > 0; }
    void setPinned(bool pinned);

signals:
    void edited(viewfit::RenderReason reason);
    void sceneChanged();
    /// An edit has made all that the run has learnt worthless.
    void runOutdated();
    /// Tells what share of the next scene is on the GPU. At 1 it is ready to be shown.
    void prepared(double share);

private:
    friend class Transport; // Its tasks edit the view and the time within a tick, which needs no signal.

    std::shared_ptr<const Policy> m_policy;
    std::shared_ptr<const Scene> m_scene;
    std::shared_ptr<const Scene> m_nextScene;
    std::vector<std::shared_ptr<const ModelAsset>> m_pinned;
    ViewAndTime m_shown;
};

} // namespace viewfit
