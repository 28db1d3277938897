#pragma once

#include "qa/report/ReportFolder.h"

namespace viewfit {

/// Writes the report that one run would have, from every shard of a run in any order. Throws an InputError,
/// before it writes anything, if a shard is missing, repeated, approved, or of another run or baseline.
Report merge(std::span<const ReportFolder> shards, const ReportFolder &out);

} // namespace viewfit
