#include "cli/Command.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "cli/Recordings.h"
#include "formats/text/InputError.h"
#include "jobs/recording/ImportLog.h"
#include "jobs/recording/RecordingFile.h"
#include "recording/analysis/Summary.h"
#include "recording/analysis/WhatIf.h"

#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

constexpr Option ImportedFile{"output"_L1, "FILE.jsonl"_L1, "Where to save the recording", 'o'};
constexpr Option Chain{"swap-chain"_L1, "NAME"_L1,
                       "By address, process id or application (default: the busiest application)"};
constexpr Option Refresh{"refresh"_L1, "HZ"_L1,
                         "The display's refresh rate (default: 60, or what the frame times need)"};

Exit runImport(const Arguments &arguments)
{
    if (arguments.operands().isEmpty())
        throw InputError("a log is missing; name a CSV file from PresentMon or MangoHud");
    const Format format = readFormat(arguments);
    const auto path = options::readOutputPath(arguments, ImportedFile, {{RecordingSuffix, kinds::Recording}});
    const Policy policy = options::readPolicy(arguments);
    const View view = options::readView(arguments, policy, options::readOneScreen(arguments));
    const ImportedLog log =
        importLog(arguments.operands().first(), policy, view, arguments.number(Refresh, 1, 1000),
                  arguments.text(Chain).value_or(QString()));
    const Recording &recording = log.recording;
    if (path)
        saveRecording(*path, recording);

    Json rows = Json::array();
    const auto addRow = [&](std::string_view governor, const Recording &run) {
        Json row{{"swapChain", recording.header.device}, {"governor", governor}};
        row.update(summaryToJson(run));
        row.erase("source");
        rows.push_back(row);
    };
    addRow("none", recording);
    std::vector<std::string> notes = recording.header.notes;
    // The names of what else ran on the machine are told, but not saved.
    if (log.chains.size() > 1)
        notes.insert(notes.begin(), log.others().toStdString() + " --swap-chain takes another.");
    if (meanFpsOf(recording)) {
        const FittedLoad fit = fitLoad(recording);
        std::ranges::copy(fit.assumptions, std::back_inserter(notes));
        if (const auto stuck = whyNoGovernorActs(recording))
            notes.push_back(*stuck);

        for (std::size_t kind = 0; kind < GovernorNames.size(); ++kind)
            addRow(GovernorNames[kind],
                   replayAs(recording, fit, {.governor = static_cast<GovernorKind>(kind)}));
    }
    printResult(rows, format);
    printNotes(notes, format);
    return Exit::Done;
}

} // namespace

Command importCommand()
{
    return {"import"_L1,
            u"LOG.csv -o RECORDING"_s,
            u"Read a PresentMon or MangoHud log, and simulate each governor on its frame times"_s,
            1,
            {&ImportedFile, &Chain, &Refresh, &options::Screen, &options::Screens, &options::Canvas,
             &options::Ratio, &options::Policy, &options::Format},
            runImport};
}

} // namespace viewfit
