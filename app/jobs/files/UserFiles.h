#pragma once

#include "io/Disk.h"
#include "planner/policy/Policy.h"
#include "planner/policy/Screen.h"
#include "planner/simulation/Load.h"

#include <QStringList>

namespace viewfit {

// Each throws an InputError that names the file.

/// As UTF-8. It stops just past `limit`, which is enough for the parser to refuse it.
std::string readText(const QString &path, std::size_t limit);

/// Of a policy file, a project or a screenshot.
Policy loadPolicy(const QString &path);
/// With every tunable, so that it means the same whatever a later release's defaults are.
void savePolicy(const Policy &policy, const QString &path);

std::vector<ScreenEntry> loadScreens(const QString &path);
/// As JSON if the name ends in .json, else as CSV.
void saveScreens(std::span<const ScreenEntry> entries, const QString &path);

/// The names of the modelled loads that Viewfit ships.
QStringList presetLoads();
/// A preset by its name in any letter case, or else a file.
Load openLoad(const QString &nameOrPath);

} // namespace viewfit
