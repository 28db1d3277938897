#pragma once

#include "io/FolderLock.h"
#include "qa/report/Report.h"

#include <QDir>

namespace viewfit {

/// Holds a run's output: `index.html`, `junit.xml`, `summary.md`, `report.json`, and under `cases` all that
/// they show and that approval needs. Any thread may write its own case. Throws InputError.
class ReportFolder
{
public:
    explicit ReportFolder(const QString &path) : m_folder(path) {}

    QString path() const { return m_folder.path(); }
    QString pagePath() const;
    QString picturePath(std::string_view name, Picture picture) const;
    QString snapshotPath(std::string_view name) const;

    /// Throws if a run would replace a file here that is not a report's.
    void checkReplaceable() const;
    /// Makes the folder, and deletes what an earlier run wrote there, and nothing else. Hold a FolderLock on
    /// it from before this until the report is saved.
    void clear() const;
    void savePicture(CaseResult &result, Picture picture, const QByteArray &bytes) const;
    /// `report.json` goes last, so a folder that has one is whole.
    void save(const Report &report) const;
    bool hasReport() const;
    Report load() const;

    /// Throws unless the two can be written without harm to each other.
    void checkApartFrom(const QString &baseline) const;

private:
    QDir m_folder;
};

} // namespace viewfit
