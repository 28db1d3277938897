#pragma once

#include "jobs/recording/Recorder.h"
#include "ui/shell/Preferences.h"

#include <QUrl>

namespace viewfit {

/// Records the live view.
class RecordControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(bool recording READ isRecording NOTIFY changed)
    /// While it records, this names the file and says how far it has got.
    Q_PROPERTY(QString status READ status NOTIFY advanced)
    /// If it is set, a recording carries its model. The choice is remembered.
    Q_PROPERTY(bool embeds READ embeds WRITE setEmbeds NOTIFY changed)

public:
    RecordControls(FrameLoop &loop, const QString &device, Preferences &preferences);

    const Recorder &recorder() const { return m_recorder; }
    bool isRecording() const { return m_recorder.isRecording(); }
    QString status() const;
    bool embeds() const;
    void setEmbeds(bool embeds);
    void setProject(const QString &path) { m_recorder.setProject(path); }

    // A name gets its suffix if it lacks it.
    Q_INVOKABLE void start(const QUrl &url);
    Q_INVOKABLE void saveLastMoments(const QUrl &url);
    Q_INVOKABLE void stop();
    /// With no text, markers are numbered.
    Q_INVOKABLE void mark(const QString &text);

signals:
    void changed();
    void advanced();
    /// `path` is that of a recording which has been saved, or empty.
    void noticed(const QString &message, const QString &path);
    void failed(const QString &message);

private:
    void noticeSaved(const QString &frames, const QString &path);

    FrameLoop &m_loop;
    Preferences &m_preferences;
    Recorder m_recorder;
    QString m_path;
    QStringList m_embedded; ///< A sentence for each model says what has gone into the file.
    int m_markers = 0;      ///< It counts from the start of the recording.
};

} // namespace viewfit
