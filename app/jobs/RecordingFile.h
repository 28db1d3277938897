#pragma once

#include "content/Progress.h"
#include "content/Scene.h"
#include "record/Recording.h"
#include "record/RecordingWriter.h"

#include <QDir>

// Recordings on disk. In memory their paths are absolute. Whatever reads or writes throws an InputError that
// names the file.
namespace viewfit {

inline constexpr QLatin1StringView RecordingSuffix(".jsonl");

/// By its name.
bool isRecording(const QString &path);
/// With the suffix, if it lacks it.
inline QString asRecording(const QString &path)
{
    return isRecording(path) ? path : path + RecordingSuffix;
}

Recording loadRecording(const QString &path, const Progress &progress = {});
/// That which a what-if departs from, if it is still there, can be read and has frames.
std::optional<Recording> loadOriginal(const Recording &whatIf, const Progress &progress = {});

/// As a recording names it.
SceneSet sceneSetOf(const Scene &scene);

/// The files of a scene's model, to embed them.
using ModelFiles = std::function<FileStamps(const SceneSet &)>;

/// Writes events to a file that is open, with paths that count from its folder.
class RecordingStream
{
public:
    /// With `embedding`, each model goes in once, unless it has been saved again since it was read.
    RecordingStream(QIODevice &file, const QString &path, const RecordingHeader &header,
                    ModelFiles embedding = {});

    void write(const Event &event);
    /// Hands the file all that has been written, so that it outlasts a crash of this process.
    void flush();
    /// Once flushed, it can go on in the same file under another handle.
    void continueIn(QIODevice &file) { m_file = &file; }

    /// A sentence on each model that could not be embedded, since the last call. Usually empty.
    QString takeWarning() { return std::exchange(m_warnings, {}).join(u' '); }

private:
    std::string embed(const SceneSet &scene);

    QIODevice *m_file;
    QString m_path;
    QDir m_folder;
    RecordingWriter m_writer;
    ModelFiles m_embedding;
    std::map<std::string, std::string> m_embedded; ///< The model's name, by its hash.
    QStringList m_warnings;
};

/// Replaces the file only once `tell` has told every event. Returns the stream's warning.
QString saveRecording(const QString &path, const RecordingHeader &header,
                      const std::function<void(const EventSink &)> &tell, const ModelFiles &embedding = {});
void saveRecording(const QString &path, const Recording &recording);

} // namespace viewfit
