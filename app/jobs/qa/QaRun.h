#pragma once

#include "jobs/qa/QaSubject.h"

namespace viewfit {

struct QaRequest
{
    std::vector<Screen> screens;
    QString filter; ///< Only cases whose name has this, in any letter case, are kept.
    Shard shard;
    FlipOptions flipOptions;

    QString baseline;
    QString out;
    bool update = false;
    bool prune = false; ///< The update deletes the cases that the run lacks, and may replace another model's.
};

/// Holds a subject against a baseline at each screen and viewpoint. Throws an InputError, or what the subject
/// throws.
class QaRun
{
public:
    /// It is called as each case begins, and with `done` at `total` once all have been drawn.
    using Progress = std::function<void(std::size_t done, std::size_t total, const std::string &name)>;

    /// Refuses folders that cannot serve, before any time goes into a subject.
    static void checkFolders(const QaRequest &request);

    /// Lists the cases. It writes nothing.
    QaRun(QaRequest request, QaSubject &subject);

    /// Writes the report, and with `update` the baseline.
    Report run(const Progress &progress);

private:
    void listCases();
    void checkSameModel() const;

    QaRequest m_request;
    QaSubject &m_subject;
    ReportFolder m_out;
    Baseline m_baseline;
    std::vector<QaCase> m_cases; ///< These are this shard's alone.
    std::string m_suiteText;     ///< It lists the cases of all shards, for the digest in Report::suite.
    std::vector<std::string> m_removed;
    Report m_report;
};

} // namespace viewfit
