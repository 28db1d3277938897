#include "qa/report/ReportFolder.h"

#include "formats/text/InputError.h"
#include "formats/text/UserJson.h"
#include "io/FileWriter.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr auto JsonName = "report.json"_L1;
constexpr auto JunitName = "junit.xml"_L1;
constexpr auto PageName = "index.html"_L1;
constexpr auto SummaryName = "summary.md"_L1;
constexpr auto Cases = "cases"_L1;
constexpr qint64 MaxReportBytes = 512 << 20;

constexpr FileKind ReportPage{"a QA report's page", [](const QString &, const QByteArray &head) {
                                  return head.contains(": QA passed</title>")
                                         || head.contains(": QA failed</title>");
                              }};
constexpr FileKind ReportJunit{"a QA report's JUnit file", [](const QString &, const QByteArray &head) {
                                   return head.contains(R"(<testsuites name="viewfit.)");
                               }};
constexpr FileKind ReportSummary{"a QA report's summary", [](const QString &, const QByteArray &head) {
                                     return head.startsWith("### Visual QA ");
                                 }};
constexpr FileKind ReportJson{"a QA report", [](const QString &, const QByteArray &head) {
                                  return head.contains(R"("counts":)") && head.contains(R"("removed":)");
                              }};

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

void ReportFolder::checkReplaceable() const
{
    for (const auto &[name, kind] : {std::pair(PageName, ReportPage),
                                     {JunitName, ReportJunit},
                                     {SummaryName, ReportSummary},
                                     {JsonName, ReportJson}})
        viewfit::checkReplaceable(m_folder.filePath(name), kind);
}

void ReportFolder::clear() const
{
    checkReplaceable();
    makeFolder(m_folder.filePath(Cases));
    for (const auto name : {JsonName, JunitName, SummaryName, PageName})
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
    saveBytes(picturePath(result.name, picture), InternalFile, bytes);
    result.pictures.insert(picture);
}

void ReportFolder::save(const Report &report) const
{
    saveBytes(pagePath(), ReportPage, toHtml(report));
    saveBytes(m_folder.filePath(JunitName), ReportJunit, toJunit(report));
    saveBytes(m_folder.filePath(SummaryName), ReportSummary, toMarkdown(report));
    saveBytes(m_folder.filePath(JsonName), ReportJson, toJson(report).dump(2) + '\n');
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
        Report report = reportFrom(parseUserJson(QByteArrayView(bytes)));
        if (m_folder.exists(JunitName))
            readJunit(report, readBytes(m_folder.filePath(JunitName), MaxReportBytes));
        return report;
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
