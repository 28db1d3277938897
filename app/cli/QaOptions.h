#pragma once

#include "cli/Command.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "qa/report/ReportFolder.h"

// The commands that judge pictures or budgets share these.
namespace viewfit::options {

inline constexpr Option Ppd{"ppd"_L1, "N"_L1,
                            "Pixels per degree of view (default: the screen's, or 67 for diff)"};
inline constexpr Option Threshold{"threshold"_L1, "E"_L1,
                                  "The FLIP error above which a pixel fails (default 0.12)"};
inline constexpr Option Baseline{"baseline"_L1, "DIR"_L1, "The folder of accepted cases"};
inline constexpr Option Out{"out"_L1, "DIR"_L1, "The report's folder"};
inline constexpr Option Prune{"prune"_L1, {}, "Also delete the baseline's cases that the run lacks"};
inline constexpr Option MaxTriangles{"max-triangles"_L1, "N"_L1,
                                     "A budget of triangles. In qa, a screen's own goes first"};
inline constexpr Option MaxDrawCalls{"max-draw-calls"_L1, "N"_L1, "Likewise for draw calls"};
inline constexpr Option MaxAuthoredDraws{"max-authored-draws"_L1, "N"_L1,
                                         "Likewise for the draws of an engine that does not batch"};
inline constexpr Option MaxMemory{"max-memory"_L1, "MB"_L1, "Likewise for graphics memory"};

Budget readBudget(const Arguments &arguments);
/// Takes each cap from `first`, or from `second` where that has none.
Budget firstOf(const Budget &first, const Budget &second);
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
