#pragma once

#include "cli/Command.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "qa/report/ReportFolder.h"

// The diff, qa, approve and merge commands share these.
namespace viewfit::options {

inline constexpr Option Ppd{"ppd"_L1, "N"_L1, "Pixels per degree of view (default 67)"};
inline constexpr Option Threshold{"threshold"_L1, "E"_L1,
                                  "The FLIP error above which a pixel fails (default 0.12)"};
inline constexpr Option Baseline{"baseline"_L1, "DIR"_L1, "The folder of accepted cases"};
inline constexpr Option Out{"out"_L1, "DIR"_L1, "The report's folder"};
inline constexpr Option Prune{"prune"_L1, {}, "Also delete the baseline's cases that the run lacks"};

FlipOptions readFlipOptions(const Arguments &arguments);
/// The folder must be given, or be in the project.
QString readFolder(const Arguments &arguments, const Option &option);

} // namespace viewfit::options

namespace viewfit {

/// Prints the cases on standard output, and what a person should know on standard error.
void printReport(const Report &report, Format format);
/// Call it after approving all that can be. Returns false if a case could not be approved.
bool sayWhatApprovalLeft(const Report &report);

} // namespace viewfit
