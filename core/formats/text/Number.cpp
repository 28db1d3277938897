#include "formats/text/Number.h"

#include <algorithm>
#include <sstream>
#include <string>

namespace viewfit {
namespace {

/// Returns the digits, if the text is groups of three that one kind of mark sets apart.
std::optional<std::string> ungrouped(std::string whole)
{
    const std::size_t first = whole.find_first_of(",. ");
    if (first == 0 || first > 3 || (whole.size() - first) % 4 != 0)
        return std::nullopt;
    const char mark = whole[first];
    for (std::size_t at = first; at < whole.size(); ++at) {
        if ((at - first) % 4 == 0 ? whole[at] != mark : whole[at] < '0' || whole[at] > '9')
            return std::nullopt;
    }
    std::erase(whole, mark);
    return whole;
}

} // namespace

std::optional<double> parseNumber(std::string_view text)
{
    // Apple's standard library has no std::from_chars for doubles.
    thread_local std::istringstream stream = [] {
        std::istringstream classic;
        classic.imbue(std::locale::classic());
        return classic;
    }();
    stream.clear();
    stream.str(std::string(text));
    double value = 0;
    return stream >> std::noskipws >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

std::optional<CellNumber> parseCellNumber(std::string_view cell)
{
    std::string text(cell);
    for (const std::string_view space : {"\u00A0", "\u202F"}) {
        for (std::size_t at = text.find(space); at != std::string::npos; at = text.find(space, at))
            text.replace(at, space.size(), " ");
    }
    const auto digits = ungrouped(text);
    const auto count = digits ? parseNumber(*digits) : std::nullopt;

    const std::size_t point = text.find_last_of(",.");
    if (point != std::string::npos && text.find(text[point]) == point) {
        const std::string whole = text.substr(0, point);
        text = ungrouped(whole).value_or(whole) + '.' + text.substr(point + 1);
    }
    const auto fraction = parseNumber(text);
    if (!fraction && !count)
        return std::nullopt;
    return CellNumber{fraction.value_or(count.value_or(0)), count.value_or(fraction.value_or(0))};
}

} // namespace viewfit
