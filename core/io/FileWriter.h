#pragma once

#include "io/Disk.h"

#include <QSaveFile>

// Viewfit writes every file through these. Everything here throws an InputError that names the file and
// the cause.
namespace viewfit {

/// Describes a kind of document. An output may replace a file only if it takes that for one of its own kind.
struct FileKind
{
    const char *name; ///< It reads like "a recording".
    /// `head` is the first kilobyte of the file, which is not empty.
    bool (*recognises)(const QString &path, const QByteArray &head);
};

/// This kind may replace any file, so it is for a folder that Viewfit keeps for itself.
inline constexpr FileKind InternalFile{"", [](const QString &, const QByteArray &) { return true; }};

/// Throws unless `path` is free, an empty file, or a file of this kind.
void checkReplaceable(const QString &path, const FileKind &kind);
/// Throws if `path` is one of the files that the work in hand comes from.
void checkNotAmong(const QString &path, const QStringList &inputs);

/// Hands all the bytes to the system, or throws. The file must be open without a buffer.
void writeThrough(QFileDevice &file, QByteArrayView bytes);

/// Replaces a file whole or not at all: until commit() has returned, the old one stays as it was.
class FileWriter
{
public:
    FileWriter(const QString &path, const FileKind &kind);

    void write(QByteArrayView bytes);
    void commit();

private:
    QSaveFile m_file;
    QByteArray m_held; ///< Qt's own buffer would lose the cause of a failure, or the failure itself.
};

void saveBytes(const QString &path, const FileKind &kind, QByteArrayView bytes);

} // namespace viewfit
