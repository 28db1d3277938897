#pragma once

#include "asset/model/Model.h"
#include "import/ImportContext.h"
#include "io/Progress.h"

namespace viewfit {

/// Returns the suffixes of the files that readModel() takes, in lower case.
QStringList modelSuffixes();

/// Reads a model's default scene. What it cannot draw becomes a warning; what it cannot make sense of throws
/// a ModelError that starts with the path. Call it on a worker thread.
Model readModel(ImportContext &context, const Progress &progress = {});

} // namespace viewfit
