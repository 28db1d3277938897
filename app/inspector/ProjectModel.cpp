#include "inspector/ProjectModel.h"

#include "files/InputError.h"
#include "jobs/Projects.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr auto RecentKey = "recentProjects"_L1;
constexpr qsizetype MostRecent = 8;

QString withSuffix(const QString &path)
{
    if (path.endsWith(ProjectSuffix, Qt::CaseInsensitive))
        return path;
    const QString suffix = QFileInfo(path).suffix().toLower();
    return (suffix == u"json" || suffix == u"viewfit" ? path.chopped(suffix.size() + 1) : path)
           + ProjectSuffix;
}

} // namespace

ProjectModel::ProjectModel(const Workspace &workspace, Preferences &preferences)
    : m_workspace(workspace), m_preferences(preferences), m_saved(workspace.project())
{
    connect(&workspace.scene, &SceneModel::sceneChanged, this, &ProjectModel::follow);
    connect(&workspace.scene, &SceneModel::opened, this, &ProjectModel::changed);
    connect(&workspace.scene, &SceneModel::optionsChanged, this, &ProjectModel::follow);
    connect(&workspace.policy, &PolicyEditor::changed, this, &ProjectModel::follow);
    connect(&workspace.view, &ViewModel::changed, this, &ProjectModel::follow);
    connect(&workspace.load, &LoadControls::changed, this, &ProjectModel::follow);
    connect(&workspace.wall, &WallView::chosenChanged, this, &ProjectModel::follow);
    connect(&workspace.qa, &QaControls::settingsChanged, this, &ProjectModel::follow);
    m_copySoon.setSingleShot(true);
    m_copySoon.setInterval(std::chrono::seconds(1));
    m_copySoon.callOnTimeout(this, &ProjectModel::keepCopy);
}

QString ProjectModel::name() const
{
    return QFileInfo(m_path).fileName();
}

QUrl ProjectModel::folder() const
{
    const QString model = m_workspace.scene.isEmpty() ? BuiltInScene : m_workspace.scene.scene().figure->name;
    return QUrl::fromLocalFile(QFileInfo(m_path.isEmpty() ? model : m_path).absolutePath());
}

QStringList ProjectModel::recent() const
{
    return m_preferences.value(RecentKey, QStringList()).toStringList();
}

QString ProjectModel::missingModel() const
{
    return m_awaitingModel
               ? QDir::toNativeSeparators(QString::fromStdString(m_awaitingModel->project.scene.model))
               : QString();
}

QString ProjectModel::leftover() const
{
    if (!m_leftover)
        return {};
    const QString file = QFileInfo(m_leftover->project).fileName();
    return u"Viewfit closed with unsaved changes to %1, last made on %2."_s.arg(
        file.isEmpty() ? u"an untitled project"_s : file,
        QLocale().toString(m_leftover->saved, u"d MMMM 'at' HH:mm"));
}

Project ProjectModel::current() const
{
    Project project = m_workspace.project();
    // A slow model is still on its way.
    if (m_workspace.scene.isEmpty() && m_saved) {
        project.scene = m_saved->scene;
        project.qa = m_saved->qa;
    }
    return project;
}

void ProjectModel::follow()
{
    Project now = current();
    if (m_saved)
        now.camera = m_saved->camera;
    const bool modified = !m_saved || (m_path.isEmpty() ? now.policy != m_saved->policy : now != *m_saved);
    if (m_recovery && (modified || m_modified) && !m_copySoon.isActive())
        m_copySoon.start();
    if (std::exchange(m_modified, modified) != modified)
        emit changed();
}

void ProjectModel::keepCopy()
try {
    if (m_recovery && m_modified)
        m_recovery->keep(current(), m_path);
    else if (m_recovery)
        m_recovery->forget();
} catch (const InputError &error) {
    m_recovery.reset();
    emit failed(u"Unsaved work would not survive a crash. " + QString::fromUtf8(error.what()));
}

void ProjectModel::resume(const QString &path, const Project &project)
{
    m_workspace.takeLists(project);
    m_saved = m_workspace.project();
    m_saved->policy = project.policy;
    if (m_workspace.scene.isEmpty()) {
        m_saved->scene = project.scene;
        m_saved->qa = project.qa;
        m_workspace.scene.whenOpened([this, qa = project.qa] {
            m_workspace.qa.take(qa);
            if (m_saved) {
                m_saved->scene = m_workspace.project().scene;
                m_saved->qa = m_workspace.qa.settings();
            }
            follow();
        });
    }
    setPath(isScreenshot(path) ? QString() : QFileInfo(path).absoluteFilePath());
}

void ProjectModel::recoverIn(const QString &folder)
{
    m_leftover = m_recovery.emplace(folder).claimLeftover();
    emit changed();
}

void ProjectModel::startNew()
{
    open({.isNew = true});
}

bool ProjectModel::replacesProject(const QUrl &url)
{
    return holdsProject(url.toLocalFile());
}

void ProjectModel::openUrl(const QUrl &url)
{
    if (replacesProject(url))
        openPath(url.toLocalFile());
    else if (url.toLocalFile().endsWith(u".json", Qt::CaseInsensitive))
        m_workspace.policy.importUrl(url);
    else
        m_workspace.scene.openUrl(url);
}

void ProjectModel::openPath(const QString &path)
try {
    open({loadProject(path), isScreenshot(path) ? QString() : QFileInfo(path).absoluteFilePath()});
} catch (const InputError &error) {
    emit failed(QString::fromUtf8(error.what()));
}

void ProjectModel::open(const Incoming &incoming)
{
    if (isModelMissing(incoming.project)) {
        m_awaitingModel = incoming;
        emit changed();
        return;
    }
    const OpenRequest request{QString::fromStdString(incoming.project.scene.model),
                              sceneOptionsOf(incoming.project), true};
    m_workspace.scene.open(request, [this, incoming] { take(incoming); });
}

void ProjectModel::take(const Incoming &incoming)
{
    m_workspace.take(incoming.project, incoming.isNew);
    m_saved = m_workspace.project();
    const Project::Scene &asked = incoming.project.scene;
    const bool lost =
        m_saved->scene.clip != asked.clip || m_saved->scene.hidden.size() != asked.hidden.size();
    if (lost)
        emit failed(m_workspace.scene.title()
                    + u" no longer has the clip or a hidden part that the project names. The rest is as it "
                      u"was saved.");
    if (lost || incoming.relocated || incoming.recovered)
        m_saved.reset();
    setPath(incoming.path);
    if (m_recovery && incoming.recovered)
        m_recovery->discardLeftover();
}

void ProjectModel::locateModel(const QUrl &url)
{
    std::optional<Incoming> incoming = std::exchange(m_awaitingModel, std::nullopt);
    emit changed();
    if (!incoming)
        return;
    incoming->project.scene.model = url.toLocalFile().toStdString();
    incoming->relocated = true;
    open(*incoming);
}

void ProjectModel::abandonOpening()
{
    m_awaitingModel.reset();
    emit changed();
}

void ProjectModel::restoreLeftover()
try {
    const std::optional<Recovery::Leftover> leftover = std::exchange(m_leftover, std::nullopt);
    emit changed();
    if (leftover)
        open({.project = loadProject(leftover->copy), .path = leftover->project, .recovered = true});
} catch (const InputError &error) {
    emit failed(QString::fromUtf8(error.what()));
}

void ProjectModel::discardLeftover()
{
    if (m_recovery) {
        m_recovery->discardLeftover();
        m_leftover = m_recovery->claimLeftover();
    }
    emit changed();
}

bool ProjectModel::save()
{
    return write(m_path);
}

bool ProjectModel::saveAs(const QUrl &url)
{
    const QString path = withSuffix(url.toLocalFile());
    // The dialog has asked only about the name that was typed.
    if (path != url.toLocalFile() && path != m_path && QFileInfo::exists(path)) {
        emit failed(path + u": exists already. To replace it, choose it by its whole name.");
        return false;
    }
    m_workspace.qa.moveBeside(path.chopped(ProjectSuffix.size()));
    return write(path);
}

bool ProjectModel::write(const QString &path)
try {
    const Project project = current();
    saveProject(project, path);
    m_saved = project;
    m_workspace.screens.lend(project.screens);
    setPath(path);
    return true;
} catch (const InputError &error) {
    emit failed(QString::fromUtf8(error.what()));
    return false;
}

void ProjectModel::setPath(const QString &path)
{
    m_path = path;
    if (!path.isEmpty()) {
        QStringList paths = QStringList(path) + recent();
        paths.removeDuplicates();
        m_preferences.setValue(RecentKey, paths.mid(0, MostRecent));
        emit recentChanged();
    }
    follow();
    keepCopy();
    emit changed();
}

} // namespace viewfit
