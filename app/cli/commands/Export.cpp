#include "cli/Command.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "cli/Recordings.h"
#include "formats/documents/FramesCsv.h"
#include "io/Disk.h"
#include "jobs/export/Film.h"
#include "jobs/export/SummaryPage.h"
#include "jobs/export/VideoEncoder.h"
#include "recording/analysis/Trace.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr Option Exported{"output"_L1, "FILE"_L1,
                          ".json trace, .csv, .html, .mp4, .webm, .jsonl, or a folder of PNGs", 'o'};
constexpr Option FirstFrame{"from"_L1, "FRAME"_L1, "The first frame to take"};
constexpr Option LastFrame{"to"_L1, "FRAME"_L1, "The last frame to take"};
constexpr Option Caption{"caption"_L1, {}, "Write the plan under each picture"};
constexpr Option VideoRate{"fps"_L1, "N"_L1, "A video's frame rate (default 60)"};
constexpr Option ExportProgress{"progress"_L1, {}, "A line on standard error for each percent"};

struct Destination
{
    QString path;
    QString suffix; ///< It is in lower case. A folder has none.

    bool isVideo() const { return suffix == u"mp4" || suffix == u"webm"; }
    bool isPictures() const { return isVideo() || suffix.isEmpty(); }
};

Destination readDestination(const Arguments &arguments)
{
    const QString path = arguments.text(Exported).value_or(QString());
    if (path.isEmpty())
        refuse(Exported, u"is missing; name a .json, .csv, .html, .mp4, .webm or .jsonl file, or a folder"_s);
    const QFileInfo info(path);
    const Destination to{path, info.isDir() ? QString() : info.suffix().toLower()};
    if (!to.suffix.isEmpty())
        options::readOutputPath(arguments, Exported,
                                {{u".json"_s, kinds::Trace},
                                 {u".csv"_s, kinds::FramesCsv},
                                 {u".html"_s, kinds::SummaryPage},
                                 {u".mp4"_s, kinds::Video},
                                 {u".webm"_s, kinds::Video},
                                 {RecordingSuffix, kinds::Recording},
                                 {u"/"_s, kinds::Picture}});

    else if (info.exists() && !info.isDir())
        refuse(Exported, path + u": is a file, not a folder");
    if (arguments.has(Caption) && !to.isPictures())
        refuse(Caption, u"is for a video or a folder of frames"_s);
    if (arguments.has(VideoRate) && !to.isVideo())
        refuse(VideoRate, u"is for a video"_s);
    if (arguments.has(options::Embed) && to.suffix != u"jsonl")
        refuse(options::Embed, u"is for a .jsonl file"_s);
    if (arguments.has(options::Model) && !to.isPictures() && to.suffix != u"jsonl")
        refuse(options::Model, u"is for pictures, a video or a .jsonl file"_s);
    if (to.isVideo())
        VideoEncoder::findProgram(path);
    return to;
}

Recording readTrimmed(const Arguments &arguments, const Destination &to)
{
    Recording whole = readFrames(arguments);
    checkNotAmong(to.path, {QString::fromStdString(whole.header.original)});
    if (!arguments.has(FirstFrame) && !arguments.has(LastFrame))
        return whole;
    const auto numberOf = [&](const Option &option, std::int64_t least, std::int64_t fallback) {
        return static_cast<std::int64_t>(arguments
                                             .number(option, static_cast<double>(least),
                                                     static_cast<double>(whole.frames().back().timing.frame))
                                             .value_or(fallback));
    };
    const std::int64_t start = whole.frames().front().timing.frame;
    const std::int64_t first = numberOf(FirstFrame, start, start);
    const std::int64_t last = numberOf(LastFrame, first, whole.frames().back().timing.frame);
    Recording part;
    part.header = whole.header;
    if (first != start) // Its clock no longer starts with the original's.
        part.header.original.clear();
    whole.play([&](const Event &event) { part.add(event); }, {whole.indexOf(first), whole.indexOf(last)});
    return part;
}

void exportText(const Destination &to, const Recording &recording, const QString &title,
                const Progress &progress)
{
    const std::size_t frames = recording.frames().size();
    FileWriter file(to.path, to.suffix == u"json"  ? kinds::Trace
                             : to.suffix == u"csv" ? kinds::FramesCsv
                                                   : kinds::SummaryPage);
    const auto write = [&](QByteArrayView text) { file.write(text); };
    if (to.suffix == u"json") {
        writeTrace(recording, write, [&](std::size_t index) { progress.report(index, frames); });
    } else if (to.suffix == u"csv") {
        write(FramesCsvHeader);
        for (std::size_t index = 0; index < frames; ++index) {
            progress.report(index, frames);
            write(toCsvRow(recording.record(index), recording.frames()[index].start));
        }
    } else {
        const auto original = loadOriginal(recording);
        write(summaryPage(recording, title, original ? &*original : nullptr));
    }
    file.commit();
}

void exportRecording(const Arguments &arguments, const Destination &to, const Recording &recording,
                     RecordedScenes &scenes, const Progress &progress)
{
    const bool embeds = arguments.has(options::Embed);
    const bool findsModels = embeds || arguments.has(options::Model);
    const auto tell = [&](const EventSink &sink) {
        std::size_t done = 0;
        recording.play([&](Event event) {
            if (std::holds_alternative<Stepped>(event))
                progress.report(done++, recording.frames().size());
            auto *set = std::get_if<SceneSet>(&event);
            if (findsModels && set && set->scene && !set->hash.empty() && set->embedded.empty())
                set->scene = scenes.located(*set);
            sink(event);
        });
    };
    QStringList summaries;
    const Embedder embedder = [&](const SceneSet &set) {
        Embedding embedding = requireEmbedding(SceneFiles::of(*scenes.scene(set)), {});
        summaries << embedding.summary();
        return embedding;
    };
    QStringList carried;
    for (const Embedded *part : recording.all<Embedded>())
        carried << QString::fromStdString(part->name);
    carried.removeDuplicates();
    if (!carried.isEmpty())
        summaries << u"Embedded already, and kept: %1."_s.arg(carried.join(u", "));
    RecordingHeader header = recording.header;
    if (!carried.isEmpty()
        && !isSamePlace(QFileInfo(QString::fromStdString(header.original)).path(), QFileInfo(to.path).path()))
        header.original.clear(); // The way to it would name folders.
    saveRecording(to.path, header, tell, embeds ? embedder : Embedder());
    std::ranges::for_each(summaries, say);
}

void exportAs(const Arguments &arguments, const Destination &to, const Progress &progress)
{
    const FilmOptions film{arguments.has(Caption),
                           arguments.number(VideoRate, 1, 240).value_or(FilmOptions{}.fps)};
    const GraphicsRequest request = options::readGraphics(arguments);
    const auto recording = std::make_shared<const Recording>(readTrimmed(arguments, to));
    const QString source = arguments.operands().first();
    RecordedScenes scenes(recording, source, arguments.text(options::Model).value_or(QString()));
    if (to.isPictures()) {
        const Graphics graphics(request);
        sayIfSoftware(graphics);
        ReplayRenderer renderer(graphics, *recording, scenes);
        if (to.isVideo())
            exportVideo(renderer, to.path, film, progress);
        else
            exportFrames(renderer, to.path, film, progress);
    } else if (to.suffix == u"jsonl") {
        exportRecording(arguments, to, *recording, scenes, progress);
    } else {
        exportText(to, *recording, QFileInfo(source).fileName(), progress);
    }
    if (!scenes.warning().isEmpty())
        say(scenes.warning());
}

Exit runExport(const Arguments &arguments)
{
    const Destination to = readDestination(arguments);
    std::optional<std::size_t> shown;
    const auto show = [&](double share) {
        if (const auto percent = static_cast<std::size_t>(100 * share);
            std::exchange(shown, percent) != percent)
            showProgress(arguments.has(ExportProgress), percent, 100,
                         QFileInfo(to.path).fileName().toStdString());
    };
    exportAs(arguments, to, Progress(show));
    show(1);
    return Exit::Done;
}

} // namespace

Command exportCommand()
{
    return {"export"_L1,
            u"RECORDING -o FILE"_s,
            u"Write a recording, or a part of it, as a trace, a table, a page, a video or pictures"_s,
            1,
            {&Exported, &FirstFrame, &LastFrame, &Caption, &VideoRate, &options::Embed, &options::Model,
             &ExportProgress, &options::Software, &options::Backend, &options::Gpu},
            runExport};
}

} // namespace viewfit
