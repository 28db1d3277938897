#pragma once

#include "io/Disk.h"

#include <QFileInfo>
#include <QUrl>

namespace viewfit {

/// The file dialog asks before it replaces the name that was typed, and no other. So this throws an
/// InputError if `path`, which was made from that name, is another file that exists.
inline void checkAsked(const QUrl &typed, const QString &path)
{
    if (path != typed.toLocalFile() && QFileInfo::exists(path))
        refusePath(path, QStringLiteral("exists already. To replace it, choose it by its whole name."));
}

/// Returns the name that was typed, with the suffix if it lacks it. Throws as checkAsked() does.
inline QString withSuffix(const QUrl &typed, const QString &suffix)
{
    QString path = typed.toLocalFile();
    if (!path.endsWith(suffix, Qt::CaseInsensitive))
        path += suffix;
    checkAsked(typed, path);
    return path;
}

} // namespace viewfit
