#include "recording/logs/LogTable.h"

#include "formats/text/InputError.h"
#include "formats/text/Number.h"
#include "formats/text/Suggestion.h"
#include "planner/policy/Format.h"

#include <algorithm>
#include <array>

namespace viewfit {

LogColumn::LogColumn(const Cells &headings, std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names) {
        const auto found = std::ranges::find(headings, lowerCase(name), lowerCase);
        if (found != headings.end() && !exists()) {
            m_name = *found;
            m_index = static_cast<std::size_t>(found - headings.begin());
            if (std::ranges::count(headings, lowerCase(name), lowerCase) > 1)
                throw InputError(formatted("there are two columns named {}", name));
        }
    }
}

std::optional<double> LogColumn::number(const Cells &row, double most, std::string_view unit) const
{
    const std::string cell = lowerCase(text(row));
    if (cell.empty() || cell == "na" || cell == "n/a")
        return std::nullopt;
    const auto value = parseCellNumber(cell);
    if (!value || value->asFraction < 0 || value->asFraction > most)
        throw InputError(formatted("{}: expected {} or NA, found \"{:.40}\"", m_name, unit, text(row)));
    return value->asFraction;
}

std::optional<Milliseconds> LogColumn::time(const Cells &row) const
{
    constexpr double MillisecondsInADay = 86.4e6;
    const auto value = number(row, MillisecondsInADay, "milliseconds");
    return value ? std::optional(Milliseconds(*value)) : std::nullopt;
}

std::optional<LogTable> LogTable::find(std::string_view text, std::string_view heading)
{
    constexpr std::size_t MostRowsAbove = 20;
    constexpr std::size_t MostBytesAbove = 1 << 16;
    const std::string top = lowerCase(text.substr(0, MostBytesAbove));
    const std::size_t place = top.find(lowerCase(heading));
    if (place == std::string::npos)
        return std::nullopt;
    // The delimiter is whichever stands nearest to that heading.
    const std::size_t after = top.find_first_of(",;\t", place);
    LogTable table(text, after == std::string::npos ? ',' : top[after]);
    while (table.m_preamble.size() <= MostRowsAbove) {
        table.m_headings = table.m_reader.next();
        if (LogColumn(table.m_headings, {heading}).exists())
            return table;
        table.m_preamble.push_back(table.m_headings);
    }
    return std::nullopt;
}

bool LogTable::readRows(const LogColumn &key, const std::function<void(const Cells &)> &visit)
{
    for (Cells row = m_reader.next(); !row.empty(); row = m_reader.next()) {
        if (row == m_headings || key.text(row).empty()) // This is a second log's header, or a total.
            continue;
        if (row.size() < m_headings.size() && !m_endsInNewline && CsvReader(m_reader).next().empty())
            return false;
        try {
            if (row.size() > m_headings.size())
                throw InputError(formatted("has {} cells under {} headings", row.size(), m_headings.size()));
            visit(row);
        } catch (const InputError &error) {
            throw InputError(formatted("line {}: {}", m_reader.line(), error.what()));
        }
    }
    return true;
}

} // namespace viewfit
