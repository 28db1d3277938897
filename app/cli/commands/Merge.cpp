#include "qa/report/Merge.h"

#include "cli/QaOptions.h"
#include "formats/text/InputError.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

Exit runMerge(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const ReportFolder out(options::readFolder(arguments, options::Out));
    const std::vector<ReportFolder> shards(arguments.operands().begin(), arguments.operands().end());
    if (shards.empty())
        throw InputError("merge needs the shards' folders; the usage is: viewfit merge DIR… --out DIR");

    const Report report = merge(shards, out);
    printReport(report, format);
    say(u"the report is " + out.pagePath());
    return report.passed() ? Exit::Done : Exit::CheckFailed;
}

} // namespace

Command mergeCommand()
{
    return {"merge"_L1,
            u"DIR… --out DIR"_s,
            u"Join the shards of a QA run into one report"_s,
            Command::AnyNumber,
            {&options::Out, &options::Format},
            runMerge};
}

} // namespace viewfit
