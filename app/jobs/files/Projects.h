#pragma once

#include "formats/documents/Project.h"
#include "runtime/loop/StillRequest.h"

#include <QDir>

// Projects on disk, and as the stage takes them. In memory, a project's paths are absolute. Whatever reads or
// writes throws an InputError that names the file.
namespace viewfit {

inline constexpr QLatin1StringView ProjectSuffix(".viewfit.json");

/// Whether loadProject() is the way to open it, by its name: a project, or a screenshot.
bool holdsProject(const QString &path);
bool isScreenshot(const QString &path);
/// Whether a picture really is one, by what it holds.
bool carriesProject(const QString &picture);

/// As storedPathFrom(), but never the bare name of a built-in scene.
std::string storedPath(const QDir &folder, const std::string &path);
/// Back to an absolute path, whichever system stored it.
std::string resolvedPath(const QDir &folder, const std::string &stored);

Project loadProject(const QString &path);
void saveProject(const Project &project, const QString &path);
/// As a PNG that carries the project.
void saveScreenshot(QImage picture, const Project &project, const QString &path);

/// Whether it names a file that is not there.
bool isModelMissing(const Project &project);

/// `canvas` serves where the project has none.
View viewOf(const Project &project, const Canvas &canvas);

/// Returns the description as files hold it: with an absolute path, and its hidden names in order.
SceneDescription storable(SceneDescription scene);
/// Without its screen's name and its time.
Project::Camera cameraOf(const View &view);
Project::Probing probingOf(const View &view);

} // namespace viewfit
