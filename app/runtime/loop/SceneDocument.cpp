#include "runtime/loop/SceneDocument.h"

namespace viewfit {

void SceneDocument::setPolicy(const Policy &policy)
{
    Q_ASSERT(!validate(policy));
    m_policy = std::make_shared<const Policy>(policy);
    emit runOutdated();
}

void SceneDocument::setScene(std::shared_ptr<const Scene> scene)
{
    adjustScene(std::move(scene));
    emit runOutdated();
}

void SceneDocument::adjustScene(std::shared_ptr<const Scene> scene)
{
    Q_ASSERT(scene);
    m_scene = std::move(scene);
    // A pin goes with the name, to a new save or a new reading of the same file.
    std::ranges::replace_if(
        m_pinned, [this](const auto &asset) { return asset->name == m_scene->asset->name; }, m_scene->asset);
    emit sceneChanged();
    emit edited(RenderReason::Event);
}

void SceneDocument::setView(const View &view)
{
    const View before = std::exchange(m_shown.view, view);
    if (before.canvas != view.canvas || before.hardware != view.hardware || before.pinch != view.pinch
        || before.pinnedScale != view.pinnedScale)
        emit edited(RenderReason::Buffer);
    else if (before.zoom != view.zoom || before.orbit != view.orbit)
        emit edited(RenderReason::Camera);
    else if (before != view)
        emit edited(RenderReason::Event);
}

void SceneDocument::setSceneTime(Seconds time)
{
    m_shown.sceneTime = time;
    emit edited(RenderReason::Event);
}

void SceneDocument::show(const StillRequest &request)
{
    adjustScene(request.scene);
    setView(request.view);
    setSceneTime(request.time);
    setPolicy(request.policy);
}

void SceneDocument::prepare(std::shared_ptr<const Scene> scene)
{
    m_nextScene = std::move(scene);
    if (m_nextScene)
        emit edited(RenderReason::Task);
}

void SceneDocument::setPinned(bool pinned)
{
    std::erase(m_pinned, m_scene->asset);
    if (pinned)
        m_pinned.push_back(m_scene->asset);
    emit edited(RenderReason::Event);
}

} // namespace viewfit
