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

static_assert(Project::Scene::MaxCrowd == SceneOptions::MaxCrowd);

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
    if (!isBuiltIn(project.scene.model))
        apply(project.scene.model);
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

/// The shortest decimal that gives the same float, so that 0.1 is not saved as 0.10000000149.
double decimal(float value)
{
    return QByteArray::fromStdString(formatted("{}", value)).toDouble();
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

SceneOptions sceneOptionsOf(const Project &project)
{
    const Project::Scene &scene = project.scene;
    SceneOptions options{
        .crowd = scene.crowd,
        .closeUp = scene.closeUp,
        .clip = QString::fromStdString(scene.clip),
        .subjectHeight = project.policy.subjectHeight,
        .realSize = scene.realSize,
        .up = scene.zUp ? std::optional(*scene.zUp ? UpAxis::Z : UpAxis::Y) : std::nullopt,
        .level = scene.level,
        .without = {scene.without},
    };
    for (const std::string &part : scene.hidden)
        options.hidden << QString::fromStdString(part);
    return options;
}

View viewOf(const Project &project, const Canvas &canvas)
{
    const auto given = [](std::optional<double> value, float fallback) {
        return static_cast<float>(value.value_or(fallback));
    };
    const Project::Camera &camera = project.camera;
    return {
        .canvas = camera.canvas.value_or(canvas),
        .pinch = camera.pinch,
        .zoom = camera.zoom.value_or(project.policy.homeZoom),
        .orbit = {given(camera.yaw, Orbit{}.yawDegrees),
                  given(camera.pitch, Orbit{}.pitchDegrees),
                  {given(camera.pan[0], 0), given(camera.pan[1], 0), given(camera.pan[2], 0)}},
        .sun = {given(project.scene.sunAzimuth, Sun{}.azimuthDegrees),
                given(project.scene.sunElevation, Sun{}.elevationDegrees)},
        .pinnedScale = project.probing.scale,
        .fullQuality = project.probing.full,
        .pins = project.probing.pins,
        .overlay = static_cast<Overlay>(project.probing.overlay),
        .camera = camera.kind,
    };
}

Project::Scene describe(const QString &source, const SceneOptions &options, const Sun &sun)
{
    const QString name = source.isEmpty() ? BuiltInScene : source;
    Project::Scene scene{
        .model = (isBuiltIn(name) ? name : QFileInfo(name).absoluteFilePath()).toStdString(),
        .crowd = options.crowd,
        .closeUp = options.closeUp,
        .clip = options.clip.toStdString(),
        .realSize = options.realSize,
        .zUp = options.up ? std::optional(options.up == UpAxis::Z) : std::nullopt,
        .sunAzimuth = decimal(sun.azimuthDegrees),
        .sunElevation = decimal(sun.elevationDegrees),
        .level = options.level,
        .without = options.without.bits,
    };
    for (const QString &part : options.hidden)
        scene.hidden.push_back(part.toStdString());
    std::ranges::sort(scene.hidden);
    return scene;
}

Project::Camera cameraOf(const View &view)
{
    const Orbit &orbit = view.orbit;
    return {.canvas = view.canvas,
            .pinch = view.pinch,
            .zoom = view.zoom,
            .yaw = decimal(orbit.yawDegrees),
            .pitch = decimal(orbit.pitchDegrees),
            .pan = {decimal(orbit.pan.x()), decimal(orbit.pan.y()), decimal(orbit.pan.z())},
            .kind = view.camera};
}

Project::Probing probingOf(const View &view)
{
    return {view.pins, view.pinnedScale, view.fullQuality, static_cast<std::size_t>(view.overlay)};
}

} // namespace viewfit
