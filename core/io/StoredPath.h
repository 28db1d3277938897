#pragma once

#include <QDir>

// Files store paths in these forms. None spells out the home folder, whose name is often the user's own.
namespace viewfit {

/// Returns an absolute path, with `~` for the home folder if it lies there.
QString abbreviateHome(const QString &path);
QString expandHome(const QString &path);

/// Makes a path relative to `folder` for a file there, unless that would enter the home folder from outside.
QString storedPathFrom(const QDir &folder, const QString &path);
/// Turns a stored path back into an absolute one, whichever system stored it.
QString resolveStoredPath(const QDir &folder, QString stored);

/// Puts `~` wherever the text names the home folder.
QString withoutHome(QString text);

} // namespace viewfit
