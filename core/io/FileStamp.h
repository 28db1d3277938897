#pragma once

#include <QDateTime>
#include <QFileInfo>
#include <QTimeZone>

#include <map>

namespace viewfit {

/// Holds enough about a file to tell that it has been saved, replaced, made or deleted since.
struct FileStamp
{
    qint64 size = -1;
    QDateTime modified;
    QDateTime changed; ///< A rename over it alters this, even if it keeps the other two.

    static FileStamp of(const QString &path)
    {
        const QFileInfo file(path);
        return file.exists() ? FileStamp{file.size(), file.lastModified(QTimeZone::UTC),
                                         file.metadataChangeTime(QTimeZone::UTC)}
                             : FileStamp{};
    }

    bool operator==(const FileStamp &) const = default;
};

/// The keys are absolute paths.
using FileStamps = std::map<QString, FileStamp>;

} // namespace viewfit
