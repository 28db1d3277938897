#pragma once

#include <string>
#include <vector>

namespace viewfit {

/// Reads UTF-8 CSV a row at a time, with any line endings. Throws an InputError that names the line.
class CsvReader
{
public:
    CsvReader(std::string_view text, char delimiter) : m_rest(text), m_delimiter(delimiter) {}

    /// The next row that has any text in it, its cells trimmed. Empty at the end.
    std::vector<std::string> next();
    /// Where the last row began, from 1.
    int line() const { return m_rowLine; }

private:
    std::string readCell();
    std::string readQuoted();

    std::string_view m_rest;
    char m_delimiter;
    int m_line = 1;
    int m_rowLine = 0;
};

/// Without the spaces round it, the no-break space included.
std::string_view trimmed(std::string_view text);

} // namespace viewfit
