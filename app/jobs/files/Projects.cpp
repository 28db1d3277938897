#include "jobs/files/Projects.h"

#include "formats/documents/ProjectFile.h"
#include "io/Disk.h"
#include "io/Png.h"
#include "io/StoredPath.h"
#include "jobs/files/FileKinds.h"
#include "jobs/files/UserFiles.h"
#include "jobs/scene/OpenScene.h"
#include "planner/policy/Format.h"

#include <QImageReader>
#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr auto PictureKey = "Viewfit"_L1;

/// `convert` is storedPath() or resolvedPath(), for a project in this file.
template <typename Convert>
Project withPaths(Project project, const QString &file, Convert convert)
{
    const QDir folder = QFileInfo(file).absoluteDir();
    const auto apply = [&](std::string &path) {
        if (!path.empty())
            path = convert(folder, path);
    };
    for (std::string *path : project.scene.paths()) {
        if (!isBuiltIn(*path))
            apply(*path);
    }
    apply(project.qa.baseline);
    apply(project.qa.out);
    return project;
}

std::string textOf(const Project &project, const QString &path)
{
    return toJson(withPaths(project, path, storedPath)).dump(2) + '\n';
}

std::string textInScreenshot(const QString &path)
{
    const QImageReader reader(path);
    if (!reader.canRead())
        refusePath(path, reader.errorString());
    const QString text = reader.text(PictureKey);
    if (text.isEmpty())
        refusePath(
            path,
            u"carries no settings; only a screenshot from the inspector does, and an image editor may drop them"_s);
    return text.toStdString();
}

} // namespace

bool isScreenshot(const QString &path)
{
    return path.endsWith(u".png", Qt::CaseInsensitive);
}

bool carriesProject(const QString &picture)
{
    return !QImageReader(picture).text(PictureKey).isEmpty();
}

bool holdsProject(const QString &path)
{
    return isScreenshot(path) || path.endsWith(ProjectSuffix, Qt::CaseInsensitive);
}

std::string storedPath(const QDir &folder, const std::string &path)
{
    const QString nearby = storedPathFrom(folder, QString::fromStdString(path));
    return (isBuiltIn(nearby) ? "./" : "") + nearby.toStdString();
}

std::string resolvedPath(const QDir &folder, const std::string &stored)
{
    return resolveStoredPath(folder, QString::fromStdString(stored)).toStdString();
}

Project loadProject(const QString &path)
{
    const std::string text = isScreenshot(path) ? textInScreenshot(path) : readText(path, MaxProjectBytes);
    return withPaths(parseProject(text, path.toStdString()), path, resolvedPath);
}

void saveProject(const Project &project, const QString &path)
{
    saveBytes(path, kinds::Project, textOf(project, path));
}

void saveScreenshot(QImage picture, const Project &project, const QString &path)
{
    // Qt collapses white space in a picture's text, so that of names is escaped.
    const std::string text = nlohmann::ordered_json::parse(textOf(project, path)).dump(-1, ' ', true);
    picture.setText(PictureKey, QString::fromStdString(text).replace(u' ', uR"(\u0020)"_s));
    saveBytes(path, kinds::Screenshot, encodePng(picture, SmallPng));
}

bool isModelMissing(const Project &project)
{
    const QString model = QString::fromStdString(project.scene.model);
    return !isBuiltIn(model) && !QFileInfo::exists(model);
}

View viewOf(const Project &project, const Canvas &canvas)
{
    const Project::Camera &camera = project.camera;
    return {
        .canvas = camera.canvas.value_or(canvas),
        .pinch = camera.pinch,
        .zoom = camera.zoom.value_or(project.policy.homeZoom),
        .orbit = camera.orbit,
        .sun = project.sun,
        .pinnedScale = project.probing.scale,
        .fullQuality = project.probing.full,
        .pins = project.probing.pins,
        .overlay = project.probing.overlay,
        .camera = camera.kind,
        .shot = QString::fromStdString(camera.shot),
        .hardware = camera.hardware,
    };
}

SceneDescription storable(SceneDescription scene)
{
    for (std::string *path : scene.paths()) {
        if (!isBuiltIn(*path))
            *path = QFileInfo(QString::fromStdString(*path)).absoluteFilePath().toStdString();
    }
    std::ranges::sort(scene.hidden);
    return scene;
}

Project::Camera cameraOf(const View &view)
{
    return {.canvas = view.canvas,
            .pinch = view.pinch,
            .zoom = view.zoom,
            .orbit = view.orbit,
            .kind = view.camera,
            .shot = view.shot.toStdString(),
            .hardware = view.hardware};
}

Project::Probing probingOf(const View &view)
{
    return {view.pins, view.pinnedScale, view.fullQuality, view.overlay};
}

} // namespace viewfit
