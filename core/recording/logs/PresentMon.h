#pragma once

#include "recording/logs/LogTable.h"
#include "recording/logs/TimingLog.h"

namespace viewfit {

/// With the columns of PresentMon 1, of 2.0 or of later releases. Throws InputError.
TimingLog readPresentMon(LogTable &table);

/// As 0x and capitals, with no zeros in front.
std::string plainAddress(std::string_view written);

} // namespace viewfit
