#include "cli/Command.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "cli/Recordings.h"
#include "formats/text/InputError.h"
#include "io/Disk.h"
#include "jobs/recording/RecordingFile.h"
#include "recording/analysis/Summary.h"
#include "recording/analysis/Verify.h"
#include "recording/analysis/WhatIf.h"

#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

constexpr Option Verify{"verify"_L1, {}, "Recompute every plan and governor decision; exit 1 if one differs"};
constexpr Option WhatIfFile{"output"_L1, "FILE.jsonl"_L1, "Where to save the what-if", 'o'};

WhatIf readWhatIf(const Arguments &arguments)
{
    WhatIf whatIf;
    if (arguments.has(options::Policy))
        whatIf.policy = options::readPolicy(arguments);
    if (arguments.has(options::Governor))
        whatIf.governor = options::readPolicy(arguments).governor;
    if (arguments.has(options::Screen) || arguments.has(options::Screens) || arguments.has(options::Canvas))
        whatIf.screen = options::readOneScreen(arguments);
    else if (arguments.has(options::Ratio))
        refuse(options::Ratio, u"needs --screen or --canvas"_s);
    return whatIf;
}

Exit check(const Recording &recording, Format format)
{
    const auto discrepancy = verify(recording);
    if (format == Format::Table) {
        printText((discrepancy ? discrepancy->sentence()
                               : std::to_string(recording.frames().size())
                                     + " frames verified: every plan and governor decision is as recorded.")
                  + '\n');
    } else {
        printResult({{"verified", !discrepancy},
                     {"frames", recording.frames().size()},
                     {"frame", discrepancy ? Json(discrepancy->frame) : Json()},
                     {"field", discrepancy ? Json(discrepancy->field) : Json()},
                     {"recorded", discrepancy ? Json::parse(discrepancy->recorded) : Json()},
                     {"recomputed", discrepancy ? Json::parse(discrepancy->recomputed) : Json()}},
                    format);
    }
    return discrepancy ? Exit::CheckFailed : Exit::Done;
}

Exit runReplay(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const WhatIf whatIf = readWhatIf(arguments);
    const auto path = options::readOutputPath(arguments, WhatIfFile, {{RecordingSuffix, kinds::Recording}});

    if (!path && !whatIf.policy && !whatIf.governor && !whatIf.screen) {
        const Recording recording = readRecording(arguments);
        if (arguments.has(Verify))
            return check(recording, format);
        printResult(summaryToJson(recording), format);
        return Exit::Done;
    }
    if (arguments.has(Verify))
        refuse(Verify, u"checks the recording as it is, so it cannot go with a what-if"_s);

    const Recording recording = readFrames(arguments);
    if (path)
        checkNotAmong(*path, {QString::fromStdString(recording.header.original)});
    Recording result;
    try {
        result = replayAs(recording, fitLoad(recording), whatIf);
    } catch (const InputError &error) {
        refusePath(arguments.operands().first(), error);
    }
    result.header.original = QFileInfo(arguments.operands().first()).absoluteFilePath().toStdString();
    if (path)
        saveRecording(*path, result);

    const Json rows = Json::array({summaryToJson(recording), summaryToJson(result)});
    const std::vector<std::string> &notes = result.header.notes;
    printResult(format == Format::Json
                    ? Json{{"original", rows[0]}, {"whatIf", rows[1]}, {"assumptions", notes}}
                    : rows,
                format);
    if (format != Format::Json)
        printNotes(notes, format);
    return Exit::Done;
}

} // namespace

Command replayCommand()
{
    return {"replay"_L1,
            u"RECORDING"_s,
            u"Sum a recording up, verify it, or simulate it under another policy, governor or screen"_s,
            1,
            {&Verify, &options::Policy, &options::Governor, &options::Screen, &options::Screens,
             &options::Canvas, &options::Ratio, &WhatIfFile, &options::Format},
            runReplay};
}

} // namespace viewfit
