#include "commands/QaOptions.h"
#include "compare/Approval.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

Exit runApprove(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const QString baseline = options::readFolder(arguments, options::Baseline);
    const ReportFolder out(options::readFolder(arguments, options::Out));
    Report report = out.load();

    const bool all = arguments.operands().isEmpty();
    std::vector<std::string> names;
    if (all) {
        // Those approved before count too, since the baseline may have been checked out afresh.
        names = namesWhere(
            report, [](const CaseResult &result) { return result.approved || result.awaitsApproval(); });
    }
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

    bool leftOut = false;
    for (const CaseResult &result : report.cases) {
        const QString name = QString::fromStdString(result.name);
        if (!result.breaches.empty() && (all || result.approved))
            say(name + u": is over its budget, which approval does not lift");
        if (all && !result.approvable) {
            say(name + u": its render is blank or failed, so it cannot be approved");
            leftOut = true;
        }
    }
    return leftOut ? Exit::CheckFailed : Exit::Done;
}

} // namespace

Command approveCommand()
{
    return {"approve"_L1,
            u"--baseline DIR --out DIR [CASE…]"_s,
            u"Accept cases of a QA run, by default all that differ"_s,
            Command::AnyNumber,
            {&options::Baseline, &options::Out, &options::Format},
            runApprove};
}

} // namespace viewfit
