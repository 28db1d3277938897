#include "cli/Recordings.h"

#include "formats/text/InputError.h"
#include "formats/text/Printable.h"
#include "io/Disk.h"
#include "jobs/recording/RecordingFile.h"

using namespace Qt::StringLiterals;

namespace viewfit {

Recording readRecording(const Arguments &arguments)
{
    if (arguments.operands().isEmpty())
        throw InputError("a recording is missing; name a .jsonl file");
    Recording recording = loadRecording(arguments.operands().first());
    if (recording.cutShort)
        say(arguments.operands().first()
            + u": its last line is cut short, so it is read up to the one before");
    return recording;
}

Recording readFrames(const Arguments &arguments)
{
    Recording recording = readRecording(arguments);
    if (recording.frames().empty())
        refusePath(arguments.operands().first(), u"holds no frames"_s);
    return recording;
}

Embedding requireEmbedding(const SceneFiles &files, const QString &project)
{
    Embedding embedding = Embedding::of(files, project);
    if (!embedding.refusal.isEmpty())
        throw InputError(embedding.refusal.toStdString());
    return embedding;
}

void printNotes(const std::vector<std::string> &notes, Format format)
{
    std::string list = "\n";
    for (const std::string &note : notes) {
        list += "- " + printable(note) + '\n';
        if (format != Format::Table)
            say(QString::fromStdString(note));
    }
    if (format == Format::Table)
        printText(list);
}

} // namespace viewfit
