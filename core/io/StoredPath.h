#pragma once

#include <QDir>

// Paths as files store them. None spells out the home folder, whose name is often the user's own.
namespace viewfit {

/// An absolute path, with `~` for the home folder if it lies there.
QString abbreviateHome(const QString &path);
QString expandHome(const QString &path);

/// As a file in `folder` stores a path: relative, unless that would lead into the home folder from outside.
QString storedPathFrom(const QDir &folder, const QString &path);
/// Back to an absolute path, whichever system stored it.
QString resolveStoredPath(const QDir &folder, QString stored);

/// Any text, with `~` wherever it names the home folder.
QString withoutHome(QString text);

} // namespace viewfit
