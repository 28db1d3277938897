#include "jobs/recording/RecordingFile.h"

#include "formats/text/InputError.h"
#include "io/Disk.h"
#include "jobs/files/FileKinds.h"
#include "jobs/files/Projects.h"
#include "jobs/scene/OpenScene.h"
#include "recording/events/RecordingReader.h"

#include <QTextStream>

#include <future>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr qint64 MaxRecordingBytes = qint64{4} << 30;

std::string fileNameOf(const std::string &path)
{
    return QFileInfo(QString::fromStdString(path)).fileName().toStdString();
}

std::string relativeTo(const QDir &folder, const std::string &path)
{
    return path.empty() || isBuiltIn(path) ? path : storedPath(folder, path);
}

/// One that embeds is meant to be passed on, and names its original without a folder.
RecordingHeader storedHeader(const QDir &folder, RecordingHeader header, bool embeds)
{
    header.original = embeds ? fileNameOf(header.original) : relativeTo(folder, header.original);
    return header;
}

} // namespace

bool isRecording(const QString &path)
{
    return path.endsWith(RecordingSuffix, Qt::CaseInsensitive);
}

Recording loadRecording(const QString &path, const Progress &progress)
{
    constexpr qint64 Chunk = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refusePath(path, file.errorString());
    if (file.size() > MaxRecordingBytes)
        refusePath(path, u"is larger than 4 GB, which is too large for a recording"_s);
    RecordingReader reader([folder = QFileInfo(path).absoluteDir()](const std::string &stored) {
        return isBuiltIn(stored) ? stored : resolvedPath(folder, stored);
    });
    QTextStream text(&file);
    const auto fetch = [&text] {
        QString lines = text.read(Chunk);
        if (!lines.endsWith(u'\n'))
            lines += text.readLine(RecordingReader::MaxLineBytes + 1);
        return lines.toUtf8();
    };
    try {
        for (QByteArray lines = fetch(); !lines.isEmpty();) {
            progress.report(static_cast<std::size_t>(file.pos()),
                            static_cast<std::size_t>(std::max<qint64>(file.size(), 1)));
            // Decoding is a fifth of the work, so the next chunk's goes on beside the parsing.
            auto next = std::async(std::launch::async, fetch);
            reader.read(QByteArrayView(lines));
            lines = next.get();
        }
        return reader.finish();
    } catch (const InputError &error) {
        refusePath(path, error);
    }
}

std::optional<Recording> loadOriginal(const Recording &whatIf, const Progress &progress)
try {
    const QString path = QString::fromStdString(whatIf.header.original);
    Recording original = QFileInfo(path).isFile() ? loadRecording(path, progress) : Recording();
    return original.frames().empty() ? std::nullopt : std::optional(std::move(original));
} catch (const InputError &) {
    return std::nullopt;
}

SceneSet sceneSetOf(const Scene &scene)
{
    return scene.isEmpty() ? SceneSet()
                           : SceneSet{storable(scene.description), SceneFiles::of(scene).hash.toStdString()};
}

RecordingStream::RecordingStream(Output output, const QString &path, const RecordingHeader &header,
                                 Embedder embedder)
    : m_output(std::move(output)),
      m_folder(QFileInfo(path).absoluteDir()),
      m_writer(storedHeader(m_folder, header, embedder != nullptr)),
      m_embedder(std::move(embedder))
{
}

void RecordingStream::write(const Event &event)
{
    constexpr std::size_t MostHeld = 1 << 16;
    if (const auto *set = std::get_if<SceneSet>(&event); set && set->scene) {
        SceneSet stored = *set;
        if (m_embedder && !set->hash.empty() && set->embedded.empty())
            stored.embedded = embed(*set);
        SceneDescription scene = *set->scene;
        for (std::string *path : scene.paths())
            *path = relativeTo(m_folder, *path);
        stored.scene = stored.embedded.empty() ? scene : Embedding::renamed(*set->scene);
        m_writer.write(stored);
    } else {
        m_writer.write(event);
    }
    if (m_writer.text().size() > MostHeld)
        flush();
}

void RecordingStream::flush()
{
    m_output(QByteArrayView(m_writer.text()));
    m_writer.clear();
}

std::string RecordingStream::embed(const SceneSet &scene)
{
    constexpr qint64 BytesPerLine = 3 << 20;
    const auto [known, isNew] = m_embedded.try_emplace(scene.hash);
    if (!isNew)
        return known->second;
    const Embedding embedding = m_embedder(scene);
    for (const auto &[path, name] : embedding.files) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            refusePath(path, file.errorString());
        while (!file.atEnd()) {
            const QByteArray part = file.read(BytesPerLine);
            if (part.isEmpty())
                refusePath(path, file.errorString());
            write(Embedded{scene.hash, name.toStdString(), part.toBase64().toStdString()});
        }
    }
    return known->second = embedding.files.empty() ? "" : embedding.files.front().name.toStdString();
}

void saveRecording(const QString &path, const RecordingHeader &header,
                   const std::function<void(const EventSink &)> &tell, const Embedder &embedder)
{
    FileWriter file(path, kinds::Recording);
    RecordingStream stream(std::bind_front(&FileWriter::write, &file), path, header, embedder);
    tell([&](const Event &event) { stream.write(event); });
    stream.flush();
    file.commit();
}

void saveRecording(const QString &path, const Recording &recording)
{
    saveRecording(path, recording.header, [&](const EventSink &sink) { recording.play(sink); });
}

} // namespace viewfit
