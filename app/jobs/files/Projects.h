#pragma once

#include "formats/documents/Project.h"
#include "runtime/loop/StillRequest.h"

#include <QDir>

// These read and write projects, and convert them for the stage. In memory, a project's paths are absolute.
// Whatever reads or writes throws an InputError that names the file.
namespace viewfit {

inline constexpr QLatin1StringView ProjectSuffix(".viewfit.json");

/// Returns whether the name is that of a project or a screenshot, which loadProject() opens.
bool holdsProject(const QString &path);
bool isScreenshot(const QString &path);
/// Returns whether a picture really is a screenshot, judging by what it holds.
bool carriesProject(const QString &picture);

/// Works as storedPathFrom(), but never returns the bare name of a built-in scene.
std::string storedPath(const QDir &folder, const std::string &path);
/// Makes a stored path absolute again, whichever system stored it.
std::string resolvedPath(const QDir &folder, const std::string &stored);

Project loadProject(const QString &path);
void saveProject(const Project &project, const QString &path);
/// Writes a PNG that carries the project.
void saveScreenshot(QImage picture, const Project &project, const QString &path);

/// Returns whether the project names a model file that is not there.
bool isModelMissing(const Project &project);

/// `canvas` serves where the project has none.
View viewOf(const Project &project, const Canvas &canvas);

/// Returns the description as files hold it: with absolute paths, and its hidden names in order.
SceneDescription storable(SceneDescription scene);
/// Leaves out the screen's name and the time.
Project::Camera cameraOf(const View &view);
Project::Probing probingOf(const View &view);

} // namespace viewfit
