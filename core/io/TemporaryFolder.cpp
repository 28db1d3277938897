#include "io/TemporaryFolder.h"

#include "io/Disk.h"

#include <QDir>

namespace viewfit {

TemporaryFolder::TemporaryFolder() : TemporaryFolder(QDir::tempPath() + u"/viewfit-") {}

TemporaryFolder::TemporaryFolder(const QString &prefix)
{
    const auto uninterrupted = deferTermination();
    const QFileInfo place(prefix);
    if (!m_folder.emplace(place.absoluteFilePath() + u"XXXXXX").isValid())
        refuseWrite(place.path(), m_folder->errorString());
    m_mark.emplace(path());
}

} // namespace viewfit
