#pragma once

#include "planner/policy/Inputs.h"
#include "qa/baseline/Snapshot.h"

namespace viewfit {

/// Describes one stored field that differs, with its values as people read them.
struct Change
{
    std::string part; ///< The part is "plan", "drawn", "policy" or "setup".
    std::string field;
    std::string before;
    std::string after;
};

/// Compares only the fields that both snapshots have.
std::vector<Change> changesBetween(const Snapshot &before, const Snapshot &after);

/// Returns a line for each planned value that differs, as in "shadow 1024 → 512, because…". A tunable is
/// blamed only if planning `inputs` again with and without its change moves that value.
std::vector<std::string> explainPlanChanges(const Snapshot &before, const Snapshot &after,
                                            const Inputs &inputs);

/// Returns text such as "crowd 32 → 31, time 0 → 1", which is empty if that part has no changes.
std::string listChanges(std::span<const Change> changes, std::string_view part);

/// Returns what a stored field's null means: "full" for the mesh, and otherwise "none".
std::string wordForNull(std::string_view field);

/// Groups the digits, as in "1,234,567".
std::string grouped(std::int64_t count);
/// Groups a whole number likewise, and writes a fraction as it is.
std::string countText(double value);

} // namespace viewfit
