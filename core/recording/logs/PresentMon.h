#pragma once

#include "recording/logs/LogTable.h"
#include "recording/logs/TimingLog.h"

namespace viewfit {

/// Reads the columns of PresentMon 1, of 2.0 or of later releases. Throws an InputError.
TimingLog readPresentMon(LogTable &table);

/// Writes the address as 0x and capitals, with no zeros in front.
std::string plainAddress(std::string_view written);

} // namespace viewfit
