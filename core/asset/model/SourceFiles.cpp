#include "asset/model/SourceFiles.h"

#include "io/Disk.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace viewfit {

QString SideFile::linkedName(const QString &reference)
{
    return u"linked/"_s + QString::fromStdString(digestOf(reference.toUtf8()));
}

QStringList SourceFiles::paths() const
{
    QStringList all = unread;
    for (const auto &[path, stamp] : stamps)
        all << path;
    return all;
}

bool SourceFiles::areUnchanged() const
{
    return std::ranges::all_of(stamps,
                               [](const auto &file) { return FileStamp::of(file.first) == file.second; });
}

} // namespace viewfit
