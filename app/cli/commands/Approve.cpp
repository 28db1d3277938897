#include "cli/QaOptions.h"
#include "qa/baseline/Approval.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

Exit runApprove(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const QString baseline = options::readFolder(arguments, options::Baseline);
    const ReportFolder out(options::readFolder(arguments, options::Out));
    std::optional<FolderLock> lock;
    if (QFileInfo::exists(out.path()))
        lock.emplace(out.path());
    Report report = out.load();
    out.checkReplaceable();

    const bool all = arguments.operands().isEmpty();
    std::vector<std::string> names = namesWhere(report, [&](const CaseResult &result) {
        // Those approved before count too, since the baseline may have been checked out afresh.
        return result.status == Status::Removed ? arguments.has(options::Prune)
                                                : all && (result.approved || result.awaitsApproval());
    });
    for (const QString &name : arguments.operands())
        names.push_back(name.toStdString());
    const std::vector<CaseResult *> approved = approve(report, names, out, baseline);
    out.save(report);

    auto rows = nlohmann::ordered_json::array();
    for (const CaseResult *result : approved) {
        rows.push_back({{"name", result->name},
                        {"status", nameOf(result->status)},
                        {"action", result->status == Status::Removed ? "deleted" : "stored"}});
    }
    printResult(rows, format);
    if (approved.empty())
        say(u"nothing awaits approval"_s);

    if (all)
        return sayWhatApprovalLeft(report) ? Exit::Done : Exit::CheckFailed;
    for (const CaseResult *result : approved) {
        if (!result->breaches.empty())
            say(QString::fromStdString(result->name) + u": is over its budget, which approval does not lift");
    }
    return Exit::Done;
}

} // namespace

Command approveCommand()
{
    return {"approve"_L1,
            u"--baseline DIR --out DIR [CASE…]"_s,
            u"Accept cases of a QA run, by default all that differ"_s,
            Command::AnyNumber,
            {&options::Baseline, &options::Out, &options::Prune, &options::Format},
            runApprove};
}

} // namespace viewfit
