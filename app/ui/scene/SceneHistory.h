#pragma once

#include "ui/scene/SceneModel.h"

#include <QElapsedTimer>

namespace viewfit {

/// Applies edits to the cast, the shots and the look, and takes them back.
class SceneHistory : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    explicit SceneHistory(SceneModel &scene);

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }

    /// Edits that follow one another closely under the same `gesture`, as a drag's do, are one step.
    void edit(const std::function<void(SceneDescription &)> &change, const QString &gesture = {});
    Q_INVOKABLE void undo() { step(m_past, m_future); }
    Q_INVOKABLE void redo() { step(m_future, m_past); }

signals:
    void changed();
    void edited();

private:
    void step(std::vector<SceneDescription> &from, std::vector<SceneDescription> &to);

    SceneModel &m_scene;

    std::vector<SceneDescription> m_past;
    std::vector<SceneDescription> m_future;
    QString m_gesture;
    QElapsedTimer m_sinceEdit;
};

} // namespace viewfit
