#pragma once

#include "ui/scene/CameraControls.h"
#include "ui/scene/Positions.h"
#include "ui/scene/SceneHistory.h"

namespace viewfit {

/// Chooses the shot that the stage shows, edits it, and saves views as new ones.
class ShotControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    /// Only a level of the user's own can have shots.
    Q_PROPERTY(bool available READ isAvailable NOTIFY changed)
    /// Each is a map with a title and a detail.
    Q_PROPERTY(QVariantList shots READ shots NOTIFY changed)
    /// It is -1 where the stage has a free camera. The properties below are those of this shot.
    Q_PROPERTY(int chosen READ chosen WRITE choose NOTIFY changed)
    Q_PROPERTY(QString name READ name WRITE rename NOTIFY changed)
    Q_PROPERTY(double time READ time WRITE setTime NOTIFY changed)
    /// Otherwise its camera is one of the level's, and the rest do not apply.
    Q_PROPERTY(bool hasPose READ hasPose NOTIFY changed)
    Q_PROPERTY(QList<double> position READ position WRITE setPosition NOTIFY changed)
    Q_PROPERTY(QList<double> target READ target WRITE setTarget NOTIFY changed)
    Q_PROPERTY(bool orthographic READ isOrthographic NOTIFY changed)
    /// It is the field of view in degrees, or an orthographic camera's height in metres.
    Q_PROPERTY(double extent READ extent WRITE setExtent NOTIFY changed)

public:
    ShotControls(SceneModel &scene, SceneHistory &history, SceneDocument &document, CameraControls &view);

    bool isAvailable() const { return m_scene.scene().level != nullptr; }
    QVariantList shots() const;
    int chosen() const;
    void choose(int index);
    QString name() const { return QString::fromStdString(shot().name); }
    void rename(const QString &name);
    double time() const { return shot().time; }
    void setTime(double seconds);
    bool hasPose() const { return std::holds_alternative<CameraPose>(shot().camera); }
    QList<double> position() const { return toList(pose().position); }
    void setPosition(const QList<double> &position);
    QList<double> target() const { return toList(pose().target); }
    void setTarget(const QList<double> &target);
    bool isOrthographic() const { return pose().height.has_value(); }
    double extent() const { return pose().height.value_or(pose().fieldOfView); }
    void setExtent(double extent);

    /// Adds a shot of what the stage shows now, and goes to it.
    Q_INVOKABLE void saveView();
    Q_INVOKABLE void remove();

signals:
    void changed();
    void failed(const QString &message);

private:
    std::vector<Shot> listed() const;
    Shot shot() const;
    CameraPose pose() const;
    void editPose(const std::function<void(CameraPose &)> &change);
    void replaceChosen(const Shot &shot);
    void apply(const std::vector<Shot> &shots, const std::string &shown);
    void followScene();

    SceneModel &m_scene;
    SceneHistory &m_history;
    SceneDocument &m_document;
    CameraControls &m_view;
    QString m_awaited; ///< The stage goes to this shot once the edit that made it has been applied.
};

} // namespace viewfit
