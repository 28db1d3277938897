#pragma once

#include <optional>
#include <string_view>

namespace viewfit {

/// Reads a whole text as one finite number with a decimal point, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// A spreadsheet writes 1216.9 as 1216,9 in much of the world, and may group it: 1,216.9, 1.216,9 or 1 216,9.
struct CellNumber
{
    double asFraction = 0;
    /// The two differ for a cell such as 2,625, whose one mark may be a decimal point or set off thousands.
    double asCount = 0;
};

std::optional<CellNumber> parseCellNumber(std::string_view cell);

} // namespace viewfit
