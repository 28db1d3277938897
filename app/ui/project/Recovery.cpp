#include "ui/project/Recovery.h"

#include "io/FileWriter.h"
#include "io/StoredPath.h"
#include "jobs/files/Projects.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr auto LockSuffix = ".lock"_L1;
constexpr auto OriginSuffix = ".origin"_L1;

} // namespace

Recovery::Recovery(QString folder)
    : m_folder(std::move(folder)),
      m_own(m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_own + LockSuffix)
{
}

void Recovery::keep(const Project &work, const QString &project)
{
    makeFolder(m_folder);
    if (!m_lock.isLocked())
        m_lock.tryLock();
    saveBytes(m_own + OriginSuffix, InternalFile, abbreviateHome(project).toUtf8());
    saveProject(work, m_own + ProjectSuffix);
}

std::optional<Recovery::Leftover> Recovery::claimLeftover()
{
    for (const QFileInfo &copy :
         QDir(m_folder).entryInfoList({u'*' + ProjectSuffix}, QDir::Files, QDir::Time)) {
        const QString stem = copy.filePath().chopped(ProjectSuffix.size());
        QLockFile &claim = m_claim.emplace(stem + LockSuffix);
        claim.setStaleLockTime(0); // Only its owner's death frees a lock, and never its age.
        if (!claim.tryLock())
            continue;
        m_claimed = stem;
        QFile origin(stem + OriginSuffix);
        return Leftover{copy.filePath(),
                        origin.open(QIODevice::ReadOnly) ? expandHome(QString::fromUtf8(origin.readAll()))
                                                         : QString(),
                        copy.lastModified()};
    }
    return std::nullopt;
}

void Recovery::discardLeftover()
{
    if (!m_claimed.isEmpty())
        remove(std::exchange(m_claimed, {}));
    m_claim.reset();
}

void Recovery::remove(const QString &stem)
{
    QFile::remove(stem + ProjectSuffix);
    QFile::remove(stem + OriginSuffix);
}

} // namespace viewfit
