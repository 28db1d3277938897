#include "io/FolderLock.h"

#include "io/Disk.h"

#include <QDir>
#include <QTemporaryFile>

using namespace Qt::StringLiterals;

namespace viewfit {

FolderLock::FolderLock(const QString &folder, std::chrono::milliseconds patience)
    : m_lock(QDir(folder).filePath(u".lock"_s))
{
    makeFolder(folder);
    m_lock.setStaleLockTime(0); // Only its owner's death frees a lock, and never its age.
    if (m_lock.tryLock(patience)) {
        m_mark.emplace(m_lock.fileName());
        return;
    }
    if (m_lock.error() == QLockFile::LockFailedError)
        refusePath(folder, u"another run is using it; if none is, delete its .lock file"_s);
    // QLockFile keeps the cause to itself, so another write finds it.
    QTemporaryFile probe(m_lock.fileName());
    if (!probe.open() || !probe.resize(1))
        refuseWrite(folder, probe.errorString());
    refuseWrite(folder, u"it cannot be locked"_s);
}

} // namespace viewfit
