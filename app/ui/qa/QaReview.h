#pragma once

#include "jobs/qa/Setup.h"
#include "qa/report/ReportFolder.h"
#include "render/gpu/Graphics.h"
#include "runtime/loop/SceneDocument.h"
#include "ui/qa/CaseRow.h"
#include "ui/scene/CameraControls.h"
#include "ui/scene/SceneModel.h"
#include "ui/shell/RowsModel.h"

#include <QtQml/qqmlregistration.h>

namespace viewfit {

/// Lets the user go through a QA report and approve it case by case.
class QaReview : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(QAbstractItemModel *cases READ cases CONSTANT)
    /// It is empty while there is no report.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QUrl page READ page NOTIFY changed)
    /// These count the cases that await approval, and the others that were removed and could be deleted.
    Q_PROPERTY(int awaiting READ awaiting NOTIFY changed)
    Q_PROPERTY(int awaitingDeletion READ awaitingDeletion NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(int index READ index WRITE setIndex NOTIFY changed)
    Q_PROPERTY(viewfit::CaseRow chosen READ chosen NOTIFY changed)
    Q_PROPERTY(bool canShowLive READ canShowLive NOTIFY changed)
    /// If the live view cannot show the case, or would show it otherwise, this says why.
    Q_PROPERTY(QString liveNote READ liveNote NOTIFY changed)

public:
    QaReview(SceneDocument &document, SceneModel &scene, CameraControls &view);
    ~QaReview() override { m_approving.waitForFinished(); }
    Q_DISABLE_COPY_MOVE(QaReview)

    /// A folder with no report leaves it empty.
    void open(const QString &out, const QString &baseline);
    void close();

    RowsModel<CaseRow> *cases() { return &m_rows; }
    QString summary() const { return m_report ? QString::fromStdString(m_report->summary()) : QString(); }
    QUrl page() const { return QUrl::fromLocalFile(m_out.pagePath()); }
    int awaiting() const;
    int awaitingDeletion() const;
    bool isBusy() const { return m_isApproving; }
    int index() const { return m_index; }
    void setIndex(int index);
    CaseRow chosen() const { return m_rows.rows().value(m_index); }
    bool canShowLive() const;
    QString liveNote() const;

    /// Approves the chosen case, and moves on to the next that awaits approval.
    Q_INVOKABLE void approveChosen();
    /// Removed cases are deleted only if it `prunes`.
    Q_INVOKABLE void approveAll(bool prunes);
    /// Sets the live view up as the case was drawn, and pauses it there.
    Q_INVOKABLE void showLive();

signals:
    void changed();
    void wentLive();
    void failed(const QString &message);

private:
    struct Approved
    {
        Report report;
        QString error;
    };

    void listRows();
    void approve(const std::vector<std::string> &names);
    void finishApproving();

    SceneDocument &m_document;
    SceneModel &m_scene;
    CameraControls &m_view;
    ReportFolder m_out{{}};
    QString m_baseline;
    std::optional<Report> m_report;
    Setup m_setup;
    RowsModel<CaseRow> m_rows;
    int m_index = -1;
    QFutureWatcher<Approved> m_approving;
    bool m_isApproving = false;
};

} // namespace viewfit
