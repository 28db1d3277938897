#pragma once

#include <QString>

#include <exception>
#include <string>

// These work on files and folders by their paths. Each throws an InputError that names the path.
namespace viewfit {

[[noreturn]] void refusePath(const QString &path, const QString &cause);
/// Adds the path to an error that does not name the file yet.
[[noreturn]] void refusePath(const QString &path, const std::exception &cause);
[[noreturn]] void refuseWrite(const QString &path, const QString &cause);

QByteArray readBytes(const QString &path, qint64 limit);
/// Unlike Qt's rename, it replaces the target in one step.
void moveOver(const QString &from, const QString &to);
void makeFolder(const QString &path);

// These three follow symbolic links, and take paths that do not exist yet.
QString realPathOf(const QString &path);
bool isSamePlace(const QString &one, const QString &other);
bool isWithin(const QString &path, const QString &folder);

/// Returns the XXH3 hash as 32 hexadecimal digits. Baselines store it, and name files by it.
std::string digestOf(QByteArrayView bytes);

} // namespace viewfit
