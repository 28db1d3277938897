#pragma once

#include "jobs/fit/Fitter.h"

#include <QStringList>

namespace viewfit {

/// Says in a sentence for each lever what moving it saves and costs. It draws the policies on the way from
/// the start, so the sentences add up to the whole.
QStringList describeChanges(Fitter &fitter, const FitPoint &point);

/// Says which limits the point misses, names the assets that stand in the way, and gives a command to shrink
/// each.
QStringList describeObstacles(Fitter &fitter, const FitPoint &point);

/// Writes an amount with its unit, as in "12.5 MB".
QString costText(FitCosts::Kind kind, double amount);

} // namespace viewfit
