#pragma once

#include "recording/events/Recording.h"

#include <QString>

namespace viewfit {

/// Returns one HTML file with no script, which has charts, percentiles, probes and markers. A what-if is laid
/// over its `original`, where there is one.
std::string summaryPage(const Recording &recording, const QString &title, const Recording *original);

} // namespace viewfit
