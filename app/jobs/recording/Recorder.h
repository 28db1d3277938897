#pragma once

#include "jobs/recording/RecordingFile.h"
#include "recording/events/RunReplayer.h"
#include "runtime/loop/FrameLoop.h"

namespace viewfit {

/// Listens to a frame loop. It always keeps the last moments, and while it records it also writes each frame
/// to a file as that is drawn. It asks nothing of the loop, so a recorded session adapts as any other.
class Recorder : public QObject
{
    Q_OBJECT

public:
    static constexpr int KeptFrames = FrameLog::MaxFrames;

    Recorder(FrameLoop &loop, RecordingHeader header);
    ~Recorder() override;
    Q_DISABLE_COPY_MOVE(Recorder)

    /// Takes the path of the open project, or an empty one. What lies in its folder may be embedded.
    void setProject(const QString &path) { m_project = path; }

    // These two throw an InputError, and then leave any file of that name as it was.
    void start(const QString &path, bool embeds);
    void saveLastMoments(const QString &path, bool embeds);
    /// Throws one too, if this is the file that it records to.
    void refuseToReplace(const QString &path) const;

    /// Returns whether it was recording, and has written everything.
    bool stop();
    bool isRecording() const { return m_stream.has_value(); }
    int keptFrames() const { return m_keptFrames; }
    /// Counts from the last start().
    std::int64_t recordedFrames() const { return m_recordedFrames; }

    /// Marks the newest frame.
    void mark(const QString &text);

    /// The loop calls this with each event.
    void take(const Event &event);

signals:
    /// Writing has failed, and so recording has stopped. The file opens up to there.
    void failed(const QString &message);

    /// A model has gone into a recording, or has been refused.
    void embedded(const viewfit::Embedding &embedding);

private:
    void noteScene();

    void keep(const Event &event);
    void stream(const std::function<void()> &write);
    Embedder embedder(bool embeds);

    FrameLoop &m_loop;
    RecordingHeader m_header;
    std::map<std::string, SceneFiles> m_modelFiles; ///< The key is their hash.
    QString m_project;

    RunReplayer m_beforeKept; ///< It is told each event as that is forgotten.
    std::deque<Event> m_kept;
    int m_keptFrames = 0;

    QFile m_file;
    std::optional<RecordingStream> m_stream;
    std::int64_t m_recordedFrames = 0;
};

} // namespace viewfit
