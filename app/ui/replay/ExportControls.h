#pragma once

#include "ui/replay/ReplayView.h"
#include "ui/shell/ChildCommand.h"

namespace viewfit {

/// Runs `viewfit export` on the run that the stage shows, as trimmed. It carries on if the recording is
/// closed.
class ExportControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    /// It says what is being written, if anything is.
    Q_PROPERTY(QString status MEMBER m_status NOTIFY changed)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY changed)
    /// If it is set, pictures and videos get a caption.
    Q_PROPERTY(bool captions MEMBER m_captions NOTIFY changed)

public:
    ExportControls(const Renderer &renderer, RecordingDocument &document, const ReplayPlayer &player,
                   const ReplayView &view);

    /// By default it is this program.
    void setProgram(const QString &path) { m_child.setProgram(path); }
    bool isRunning() const { return !m_status.isEmpty(); }

    /// The suffix says what to write, and is added to a name that lacks it. With none, it is a folder of
    /// frames. `embeds` is for a recording.
    Q_INVOKABLE void start(const QUrl &url, const QString &suffix, bool embeds);
    Q_INVOKABLE void cancel() { m_child.interrupt(); }

signals:
    void changed();
    void noticed(const QString &message, const QString &path);
    void failed(const QString &message);

private:
    void finish(const QString &error, bool interrupted);

    RecordingDocument &m_document;
    const ReplayPlayer &m_player;
    const ReplayView &m_view;
    ChildCommand m_child;
    QString m_path;
    QString m_status;
    double m_progress = 0;
    bool m_captions = true;
};

} // namespace viewfit
