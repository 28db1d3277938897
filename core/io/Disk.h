#pragma once

#include <QIODevice>

#include <exception>
#include <functional>

// Whole files in and out. Each throws an InputError that names the path.
namespace viewfit {

[[noreturn]] void refusePath(const QString &path, const QString &cause);
/// For an error that does not name the file yet.
[[noreturn]] void refusePath(const QString &path, const std::exception &cause);
[[noreturn]] void refuseWrite(const QString &path, const QString &cause);

QByteArray readBytes(const QString &path, qint64 limit);
/// Replaces the file only once `write` has filled it and returned true.
void saveFile(const QString &path, const std::function<bool(QIODevice &)> &write);
void saveBytes(const QString &path, QByteArrayView bytes);
/// It does not wait for the disk, so it suits only a file that can be made again.
void writeNewFile(const QString &path, QByteArrayView bytes);
/// Unlike Qt's rename, it replaces the target in one step.
void moveOver(const QString &from, const QString &to);
void makeFolder(const QString &path);
/// Whether or not they exist yet.
bool isSamePlace(const QString &one, const QString &other);

/// XXH3, as 32 hexadecimal digits. Baselines store it, and name files by it.
std::string digestOf(QByteArrayView bytes);

} // namespace viewfit
