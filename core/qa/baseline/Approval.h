#pragma once

#include "qa/report/ReportFolder.h"

namespace viewfit {

/// Makes these cases of the run in `out` the baseline, all of them or none, and marks them in the report,
/// which the caller saves. Approving a removed case deletes it. Throws InputError, as for a case that is not
/// approvable. Returns those cases.
std::vector<CaseResult *> approve(Report &report, std::span<const std::string> names, const ReportFolder &out,
                                  const QString &baseline);

template <typename Predicate>
std::vector<std::string> namesWhere(const Report &report, Predicate predicate)
{
    std::vector<std::string> names;
    for (const CaseResult &result : report.cases) {
        if (std::invoke(predicate, result))
            names.push_back(result.name);
    }
    return names;
}

} // namespace viewfit
