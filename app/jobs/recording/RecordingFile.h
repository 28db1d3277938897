#pragma once

#include "io/Progress.h"
#include "jobs/recording/Embedding.h"
#include "recording/events/Recording.h"
#include "recording/events/RecordingWriter.h"
#include "scene/Scene.h"

#include <QDir>

// These read and write recordings, whose paths are absolute in memory. Whatever reads or writes throws an
// InputError that names the file.
namespace viewfit {

inline constexpr QLatin1StringView RecordingSuffix(".jsonl");

/// Judges by the name alone.
bool isRecording(const QString &path);
/// Adds the suffix to a path that lacks it.
inline QString asRecording(const QString &path)
{
    return isRecording(path) ? path : path + RecordingSuffix;
}

Recording loadRecording(const QString &path, const Progress &progress = {});
/// Loads the recording that a what-if departs from, if it is still there, can be read and has frames.
std::optional<Recording> loadOriginal(const Recording &whatIf, const Progress &progress = {});

/// Describes a scene as a recording names it.
SceneSet sceneSetOf(const Scene &scene);

/// Returns what to embed of a scene's model.
using Embedder = std::function<Embedding(const SceneSet &)>;

/// Turns events into the bytes of the file at `path`, with paths that count from its folder.
class RecordingStream
{
public:
    using Output = std::function<void(QByteArrayView)>;

    /// With an `embedder`, each model goes in once.
    RecordingStream(Output output, const QString &path, const RecordingHeader &header,
                    Embedder embedder = {});

    void write(const Event &event);
    /// Hands over all that has been written, so that it can outlast a crash of this process.
    void flush();
    /// Once flushed, it can go on in the same file under another handle.
    void continueIn(Output output) { m_output = std::move(output); }

private:
    std::string embed(const SceneSet &scene);

    Output m_output;
    QDir m_folder;
    RecordingWriter m_writer;
    Embedder m_embedder;
    std::map<std::string, std::string> m_embedded; ///< It maps a model's hash to its name.
};

/// Replaces the file only once `tell` has told every event.
void saveRecording(const QString &path, const RecordingHeader &header,
                   const std::function<void(const EventSink &)> &tell, const Embedder &embedder = {});
void saveRecording(const QString &path, const Recording &recording);

} // namespace viewfit
