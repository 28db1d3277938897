#pragma once

#include "recording/logs/LogTable.h"
#include "recording/logs/TimingLog.h"

namespace viewfit {

/// Reads one swap chain, named by the log's GPU. Throws an InputError, as for a log sampled at an interval.
TimingLog readMangoHud(LogTable &table);

} // namespace viewfit
