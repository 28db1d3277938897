#include "jobs/RecordingFile.h"

#include "files/InputError.h"
#include "io/Disk.h"
#include "jobs/OpenScene.h"
#include "jobs/Projects.h"
#include "record/RecordingReader.h"

#include <QTextStream>

#include <future>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr qint64 MaxRecordingBytes = qint64{4} << 30;

std::string relativeTo(const QDir &folder, const std::string &path)
{
    return path.empty() || isBuiltIn(path) ? path : storedPath(folder, path);
}

RecordingHeader relativeTo(const QDir &folder, RecordingHeader header)
{
    header.original = relativeTo(folder, header.original);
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
    if (scene.isEmpty())
        return {};
    Project::Scene described = describe(scene.figure->name, scene.options, {});
    described.sunAzimuth = described.sunElevation = std::nullopt;
    return {described, scene.options.subjectHeight, scene.figure->hash.toStdString()};
}

RecordingStream::RecordingStream(QIODevice &file, const QString &path, const RecordingHeader &header,
                                 ModelFiles embedding)
    : m_file(&file),
      m_path(path),
      m_folder(QFileInfo(path).absoluteDir()),
      m_writer(relativeTo(m_folder, header)),
      m_embedding(std::move(embedding))
{
}

void RecordingStream::write(const Event &event)
{
    constexpr std::size_t MostHeld = 1 << 16;
    if (const auto *set = std::get_if<SceneSet>(&event); set && set->scene) {
        SceneSet stored = *set;
        if (m_embedding && !set->hash.empty() && set->embedded.empty())
            stored.embedded = embed(*set);
        Project::Scene scene = *set->scene;
        scene.model = relativeTo(m_folder, scene.model);
        stored.scene = scene;
        m_writer.write(stored);
    } else {
        m_writer.write(event);
    }
    if (m_writer.text().size() > MostHeld)
        flush();
}

void RecordingStream::flush()
{
    const QByteArrayView text(m_writer.text());
    if (m_file->write(text.data(), text.size()) != text.size())
        refuseWrite(m_path, m_file->errorString());
    m_writer.clear();
}

std::string RecordingStream::embed(const SceneSet &scene)
{
    constexpr qint64 BytesPerLine = 3 << 20;
    const auto [known, isNew] = m_embedded.try_emplace(scene.hash);
    if (!isNew)
        return known->second;
    const QString model =
        QDir::cleanPath(QString::fromStdString(scene.scene.value_or(Project::Scene{}).model));
    const FileStamps files = m_embedding(scene);
    if (files.empty() || std::ranges::any_of(files, [](const auto &file) {
            return FileStamp::of(file.first) != file.second;
        })) {
        m_warnings << u"%1 is not embedded, since it has been moved or changed on disk."_s.arg(
            QFileInfo(model).fileName());
        return {};
    }

    // Their names count from the nearest folder that holds them all, so that they still find one another.
    QStringList paths;
    for (const auto &[path, stamp] : files) {
        if (QFileInfo(path).isFile())
            paths << QDir::cleanPath(path);
    }

    QDir root = QFileInfo(model).dir();
    const auto isOutside = [&](const QString &path) {
        return root.relativeFilePath(path).startsWith(u"../");
    };
    while (std::ranges::any_of(paths, isOutside) && root.cdUp()) {
    }

    for (const QString &path : paths) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            refusePath(path, file.errorString());
        while (!file.atEnd()) {
            write(Embedded{scene.hash, root.relativeFilePath(path).toStdString(),
                           file.read(BytesPerLine).toBase64().toStdString()});
        }
    }
    return known->second = root.relativeFilePath(model).toStdString();
}

QString saveRecording(const QString &path, const RecordingHeader &header,
                      const std::function<void(const EventSink &)> &tell, const ModelFiles &embedding)
{
    QString warning;
    saveFile(path, [&](QIODevice &file) {
        RecordingStream stream(file, path, header, embedding);
        tell([&](const Event &event) { stream.write(event); });
        stream.flush();
        warning = stream.takeWarning();
        return true;
    });
    return warning;
}

void saveRecording(const QString &path, const Recording &recording)
{
    saveRecording(path, recording.header, [&](const EventSink &sink) { recording.play(sink); });
}

} // namespace viewfit
