#pragma once

#include "planner/policy/Inputs.h"
#include "qa/baseline/Snapshot.h"

namespace viewfit {

/// One stored field that differs, with its values as people read them.
struct Change
{
    std::string part; ///< plan, drawn, policy or setup.
    std::string field;
    std::string before;
    std::string after;
};

/// Among the fields that both have.
std::vector<Change> changesBetween(const Snapshot &before, const Snapshot &after);

/// A line for each planned value that differs, as in "shadow 1024 → 512, because…". A tunable is blamed only
/// if planning `inputs` again with and without its change moves that value.
std::vector<std::string> explainPlanChanges(const Snapshot &before, const Snapshot &after,
                                            const Inputs &inputs);

/// As in "crowd 32 → 31, time 0 → 1". Empty if that part has none.
std::string listChanges(std::span<const Change> changes, std::string_view part);

/// What a stored field's null means: "full" for the mesh, and otherwise "none".
std::string wordForNull(std::string_view field);

/// As in "1,234,567".
std::string grouped(std::int64_t count);

} // namespace viewfit
