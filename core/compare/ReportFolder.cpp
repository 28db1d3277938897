#include "compare/ReportFolder.h"

#include "files/InputError.h"
#include "files/UserJson.h"
#include "io/Disk.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr auto JsonName = "report.json"_L1;
constexpr auto JunitName = "junit.xml"_L1;
constexpr auto PageName = "index.html"_L1;
constexpr auto Cases = "cases"_L1;
constexpr qint64 MaxReportBytes = 512 << 20;

} // namespace

QString ReportFolder::pagePath() const
{
    return m_folder.filePath(PageName);
}

QString ReportFolder::picturePath(std::string_view name, Picture picture) const
{
    return m_folder.filePath(pathOf(name, picture));
}

QString ReportFolder::snapshotPath(std::string_view name) const
{
    return m_folder.filePath(Cases + u'/' + fileStem(name) + u".current.json");
}

void ReportFolder::clear() const
{
    makeFolder(m_folder.filePath(Cases));
    for (const auto name : {JsonName, JunitName, PageName})
        QFile::remove(m_folder.filePath(name));
    QStringList patterns;
    for (const std::string_view name : PictureNames)
        patterns << u"*@*.%1.*"_s.arg(QLatin1StringView(name));
    for (const QFileInfo &file :
         QDir(m_folder.filePath(Cases)).entryInfoList(patterns, QDir::Files | QDir::System))
        QFile::remove(file.filePath());
}

void ReportFolder::savePicture(CaseResult &result, Picture picture, const QByteArray &bytes) const
{
    writeNewFile(picturePath(result.name, picture), bytes);
    result.pictures.insert(picture);
}

void ReportFolder::save(const Report &report) const
{
    // A run's own report can be made again, so only one that replaces another waits for the disk.
    const auto write = hasReport() ? saveBytes : writeNewFile;
    write(pagePath(), toHtml(report));
    write(m_folder.filePath(JunitName), toJunit(report));
    write(m_folder.filePath(JsonName), toJson(report).dump(2) + '\n');
}

bool ReportFolder::hasReport() const
{
    return m_folder.exists(JsonName);
}

Report ReportFolder::load() const
{
    const QString file = m_folder.filePath(JsonName);
    if (!hasReport())
        refusePath(path(), u"has no report.json, so it is not the output of a QA run that finished"_s);
    const QByteArray bytes = readBytes(file, MaxReportBytes);
    try {
        return reportFrom(parseUserJson(QByteArrayView(bytes)));
    } catch (const InputError &error) {
        refusePath(file, error);
    }
}

void ReportFolder::checkApartFrom(const QString &baseline) const
{
    if (isSamePlace(path(), baseline) || isSamePlace(m_folder.filePath(Cases), baseline))
        refusePath(baseline, u"cannot hold both the baseline and the report; give each a folder"_s);
}

} // namespace viewfit
