#pragma once

#include "recording/logs/LogTable.h"
#include "recording/logs/TimingLog.h"

namespace viewfit {

/// One swap chain, named by the log's GPU. Throws an InputError, as for a log that samples at an interval.
TimingLog readMangoHud(LogTable &table);

} // namespace viewfit
