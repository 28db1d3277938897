#include "cli/QaOptions.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace viewfit {

Budget options::readBudget(const Arguments &arguments)
{
    constexpr int Most = 2'000'000'000;
    return {arguments.wholeNumber(MaxTriangles, 1, Most), arguments.wholeNumber(MaxDrawCalls, 1, Most),
            arguments.number(MaxMemory, 1, Most), arguments.wholeNumber(MaxAuthoredDraws, 1, Most)};
}

Budget options::firstOf(const Budget &first, const Budget &second)
{
    const auto cap = [&](auto Budget::*field) { return first.*field ? first.*field : second.*field; };
    return {cap(&Budget::triangles), cap(&Budget::drawCalls), cap(&Budget::memoryMB),
            cap(&Budget::authoredDraws)};
}

FlipOptions options::readFlipOptions(const Arguments &arguments)
{
    return {arguments.number(Ppd, FlipOptions::MinPixelsPerDegree, FlipOptions::MaxPixelsPerDegree),
            arguments.number(Threshold, 0, 1).value_or(FlipOptions{}.threshold)};
}

QString options::readFolder(const Arguments &arguments, const Option &option)
{
    const Project::Qa &saved = arguments.project().qa;
    QString path =
        arguments.text(option).value_or(QString::fromStdString(&option == &Out ? saved.out : saved.baseline));
    if (path.isEmpty())
        refuse(option, u"is missing; name a folder with --%1 DIR"_s.arg(option.name));
    if (QFileInfo(path).isFile())
        refuse(option, path + u": is a file, not a folder");
    return path;
}

bool sayWhatApprovalLeft(const Report &report)
{
    for (const CaseResult &result : report.cases) {
        const QString name = QString::fromStdString(result.name);
        if (!result.breaches.empty())
            say(name + u": is over its budget, which approval does not lift");
        if (!result.approvable)
            say(name + u": cannot be approved. " + QString::fromStdString(result.findings.at(0)));
    }
    const auto kept = std::ranges::count_if(report.cases, [](const CaseResult &result) {
        return result.status == Status::Removed && !result.approved;
    });
    if (kept > 0)
        say(u"the baseline keeps the cases that the run lacks, %1 in all; --prune deletes them"_s.arg(kept));
    return std::ranges::all_of(report.cases, &CaseResult::approvable);
}

void printReport(const Report &report, Format format)
{
    using Json = nlohmann::ordered_json;
    Json rows = Json::array();
    for (const CaseResult &result : report.cases) {
        const Json max = result.flip ? Json(result.flip->max) : Json();
        if (format == Format::Table) {
            // Each finding gets a line. Those of a case that was approved are what the approval has taken.
            rows.push_back(
                {{"case", result.name},
                 {"status", std::string(nameOf(result.status)) + (result.approved ? ", approved" : "")},
                 {"FLIP max", max},
                 {"why", result.findings.empty() ? "" : result.findings.front()}});
            for (const std::string &finding : result.findings | std::views::drop(1))
                rows.push_back({{"case", " "}, {"status", " "}, {"FLIP max", " "}, {"why", finding}});
        } else {
            rows.push_back({{"name", result.name},
                            {"status", nameOf(result.status)},
                            {"approved", result.approved},
                            {"mean", result.flip ? Json(result.flip->mean) : Json()},
                            {"max", max},
                            {"planChanges", result.planChanges()},
                            {"breaches", result.breaches},
                            {"findings", result.findings},
                            {"warnings", result.warnings}});
        }
    }
    printResult(format == Format::Json ? toJson(report) : rows, format);

    if (const auto count = std::ranges::count_if(report.cases, &CaseResult::rendererChanged); count > 0)
        say(u"warning: the baseline of %1 of these cases is from another renderer"_s.arg(count));
    say(QString::fromStdString(report.summary()));
}

} // namespace viewfit
