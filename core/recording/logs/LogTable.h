#pragma once

#include "formats/text/CsvReader.h"
#include "planner/policy/Units.h"

#include <functional>
#include <optional>

// The readers of timing logs share these. Everything here throws an InputError that does not name the file.
namespace viewfit {

using Cells = std::vector<std::string>;

/// Reads a column of a log, under whichever name its dialect gives it.
class LogColumn
{
public:
    LogColumn(const Cells &headings, std::initializer_list<std::string_view> names);

    bool exists() const { return !m_name.empty(); }
    std::string text(const Cells &row) const { return exists() && m_index < row.size() ? row[m_index] : ""; }
    /// Returns a number from 0 to `most`, or nothing where the log has no value. `unit` is for the error.
    std::optional<double> number(const Cells &row, double most, std::string_view unit) const;
    std::optional<Milliseconds> time(const Cells &row) const;

private:
    std::string m_name;
    std::size_t m_index = 0;
};

/// Reads the rows of a log under its headings.
class LogTable
{
public:
    /// Returns nothing unless a row near the top of this UTF-8 CSV has the heading.
    static std::optional<LogTable> find(std::string_view text, std::string_view heading);

    const Cells &headings() const { return m_headings; }
    /// Returns the rows above the headings.
    const std::vector<Cells> &preamble() const { return m_preamble; }
    /// Visits each row that has a value under `key`, which a total has not. Returns false if the log ends in
    /// part of a row, which it leaves out.
    bool readRows(const LogColumn &key, const std::function<void(const Cells &)> &visit);

private:
    LogTable(std::string_view text, char delimiter)
        : m_reader(text, delimiter), m_endsInNewline(text.ends_with('\n'))
    {
    }

    CsvReader m_reader;
    bool m_endsInNewline;
    std::vector<Cells> m_preamble;
    Cells m_headings;
};

} // namespace viewfit
