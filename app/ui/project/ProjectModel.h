#pragma once

#include "ui/project/Recovery.h"
#include "ui/project/Workspace.h"

namespace viewfit {

/// The project as a document: its file, and whether there is work to lose. Nothing of another project is
/// taken until all of it, its model included, has been read.
class ProjectModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    /// Of its file, or empty.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// That of its file, else that of its model, else the current one.
    Q_PROPERTY(QUrl folder READ folder NOTIFY changed)
    /// Moving the camera is no edit. Nor, with no file, is anything but a change to the policy.
    Q_PROPERTY(bool modified READ isModified NOTIFY changed)
    /// Another is about to take its place, so an edit now would be lost.
    Q_PROPERTY(bool opening MEMBER m_opening NOTIFY changed)
    /// Paths, the latest first.
    Q_PROPERTY(QStringList recent READ recent NOTIFY recentChanged)
    /// The path that a project being opened gives for a model which is not there, or empty.
    Q_PROPERTY(QString missingModel READ missingModel NOTIFY changed)
    /// A sentence about work that a crash has left, or empty.
    Q_PROPERTY(QString leftover READ leftover NOTIFY changed)

public:
    ProjectModel(const Workspace &workspace, Preferences &preferences);

    QString name() const;
    /// Of its file, or empty.
    const QString &path() const { return m_path; }
    QUrl folder() const;
    bool isModified() const { return m_modified; }
    QStringList recent() const;
    QString missingModel() const;
    QString leftover() const;

    /// Completes a project or screenshot whose scene, policy and view the command line has set up.
    void resume(const QString &path, const Project &project);
    /// From now on unsaved work is copied there, and what a crash has left there is offered.
    void recoverIn(const QString &folder);

    Q_INVOKABLE void startNew();
    /// Whether opening it would take the place of the project, as a model or a policy does not.
    Q_INVOKABLE static bool replacesProject(const QUrl &url);
    /// A project, a screenshot, a policy or a model.
    Q_INVOKABLE void openUrl(const QUrl &url);
    Q_INVOKABLE void openPath(const QString &path);
    /// Each returns whether it saved. A name gets its suffix if it lacks it.
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool saveAs(const QUrl &url);

    Q_INVOKABLE void locateModel(const QUrl &url);
    Q_INVOKABLE void abandonOpening();
    Q_INVOKABLE void restoreLeftover();
    Q_INVOKABLE void discardLeftover();

signals:
    void changed();
    void recentChanged();
    void failed(const QString &message);

private:
    struct Incoming
    {
        Project project;
        QString path; ///< Where Save will put it.
        bool relocated = false;
        bool recovered = false;
    };

    Project current() const;
    bool differsFromSaved() const;
    void open(const Incoming &incoming);
    void take(const Incoming &incoming);
    void noteAsSaved(const Incoming &incoming);
    bool write(const QString &path);
    void setPath(const QString &path);
    void follow();
    void keepCopy();

    Workspace m_workspace;
    Preferences &m_preferences;
    QString m_path;
    std::optional<Project> m_saved; ///< Absent where what is open has never been as it is on disk.
    bool m_modified = false;
    bool m_opening = false;
    std::optional<Incoming> m_awaitingModel;

    std::optional<Recovery> m_recovery;
    std::optional<Recovery::Leftover> m_leftover;
    QTimer m_copySoon;
};

} // namespace viewfit
