#include "planner/policy/Format.h"
#include "qa/report/Report.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace viewfit {

Provenance Provenance::ofRun(const QString &baseline)
{
    QProcess git;
    git.start(u"git"_s, {u"rev-parse"_s, u"--short=12"_s, u"--verify"_s, u"HEAD"_s});
    git.waitForFinished(5000);
    // A report is passed around, so it names no folder above the working one.
    const QString relative = QDir::current().relativeFilePath(QFileInfo(baseline).absoluteFilePath());
    return {QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(),
            git.readAllStandardOutput().trimmed().toStdString(),
            relative.startsWith(u"..") || QDir::isAbsolutePath(relative) ? "" : relative.toStdString()};
}

std::string Provenance::sentence() const
{
    const QDateTime when = QDateTime::fromString(QString::fromStdString(time), Qt::ISODate);
    if (!when.isValid())
        return {};
    return formatted("Ran on {} UTC{}", when.toString(u"yyyy-MM-dd 'at' HH:mm").toStdString(),
                     commit.empty() ? "" : ", on commit " + commit);
}

} // namespace viewfit
