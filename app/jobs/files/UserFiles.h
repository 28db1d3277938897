#pragma once

#include "io/Disk.h"
#include "planner/policy/Policy.h"
#include "planner/policy/Screen.h"
#include "planner/simulation/Load.h"

#include <QStringList>

namespace viewfit {

// Each throws an InputError that names the file.

/// Reads the file as UTF-8. It stops just past `limit`, which is enough for the parser to refuse it.
std::string readText(const QString &path, std::size_t limit);

/// The path may name a policy file, a project or a screenshot.
Policy loadPolicy(const QString &path);
/// Writes every tunable, so that the file means the same whatever a later release's defaults are.
void savePolicy(const Policy &policy, const QString &path);

std::vector<ScreenEntry> loadScreens(const QString &path);
/// Writes JSON if the name ends in .json, and CSV otherwise.
void saveScreens(std::span<const ScreenEntry> entries, const QString &path);

/// Returns the names of the modelled loads that Viewfit ships.
QStringList presetLoads();
/// Opens the preset of this name, in any letter case, or else a file.
Load openLoad(const QString &nameOrPath);

} // namespace viewfit
