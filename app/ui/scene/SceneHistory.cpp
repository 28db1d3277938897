#include "ui/scene/SceneHistory.h"

#include "jobs/qa/Setup.h"

namespace viewfit {

SceneHistory::SceneHistory(SceneModel &scene) : m_scene(scene)
{
    connect(&scene, &SceneModel::replaced, this, [this] {
        m_past.clear();
        m_future.clear();
        emit changed();
    });
    // An edit that fails has been taken back already.
    connect(&scene, &SceneModel::failed, this, [this] {
        if (canUndo() && withCastAndLookOf(m_scene.description(), m_past.back()) == m_scene.description())
            m_past.pop_back();
        emit changed();
    });
}

void SceneHistory::edit(const std::function<void(SceneDescription &)> &change, const QString &gesture)
{
    constexpr qint64 GestureMs = 1000;
    SceneDescription description = m_scene.description();
    change(description);
    if (description == m_scene.description())
        return;
    const bool carriesOn = std::exchange(m_gesture, gesture) == gesture && !gesture.isEmpty() && canUndo()
                           && !m_sinceEdit.hasExpired(GestureMs);
    if (!carriesOn)
        m_past.push_back(m_scene.description());
    m_future.clear();
    m_sinceEdit.start();
    m_scene.edit(description);
    emit changed();
    emit edited();
}

void SceneHistory::step(std::vector<SceneDescription> &from, std::vector<SceneDescription> &to)
{
    if (from.empty())
        return;
    to.push_back(m_scene.description());
    m_scene.edit(withCastAndLookOf(to.back(), from.back()));
    from.pop_back();
    m_gesture.clear();
    emit changed();
}

} // namespace viewfit
