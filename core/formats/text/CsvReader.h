#pragma once

#include <string>
#include <vector>

namespace viewfit {

/// Reads UTF-8 CSV a row at a time, with any line endings. Throws an InputError that names the line.
class CsvReader
{
public:
    CsvReader(std::string_view text, char delimiter) : m_rest(text), m_delimiter(delimiter) {}

    /// Returns the trimmed cells of the next row that has any text in it, or none at the end.
    std::vector<std::string> next();
    /// Returns the line on which the last row began, counting from 1.
    int line() const { return m_rowLine; }

private:
    std::string readCell();
    std::string readQuoted();

    std::string_view m_rest;
    char m_delimiter;
    int m_line = 1;
    int m_rowLine = 0;
};

/// Strips the spaces round the text, the no-break space included.
std::string_view trimmed(std::string_view text);

} // namespace viewfit
