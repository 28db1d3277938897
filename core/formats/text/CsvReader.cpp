#include "formats/text/CsvReader.h"

#include "formats/text/InputError.h"
#include "planner/policy/Format.h"

#include <algorithm>

namespace viewfit {

std::string_view trimmed(std::string_view text)
{
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\u00A0"}) {
            if (text.starts_with(space))
                text.remove_prefix(space.size());
            if (text.ends_with(space))
                text.remove_suffix(space.size());
        }
    }
    return text;
}

std::vector<std::string> CsvReader::next()
{
    while (!m_rest.empty()) {
        m_rowLine = m_line;
        std::vector<std::string> cells{readCell()};
        while (m_rest.starts_with(m_delimiter)) {
            m_rest.remove_prefix(1);
            cells.push_back(readCell());
        }
        m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, m_rest.size()));
        ++m_line;

        while (!cells.empty() && cells.back().empty())
            cells.pop_back();
        if (!cells.empty())
            return cells;
    }
    return {};
}

std::string CsvReader::readCell()
{
    m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size()));
    std::string cell = m_rest.starts_with('"') ? readQuoted() : "";
    const std::size_t end =
        std::min(m_rest.find_first_of(std::string{m_delimiter, '\r', '\n'}), m_rest.size());
    cell += m_rest.substr(0, end);
    m_rest.remove_prefix(end);
    return std::string(trimmed(cell));
}

std::string CsvReader::readQuoted()
{
    std::string cell;
    for (;;) {
        const std::size_t close = m_rest.find('"', 1);
        if (close == std::string_view::npos)
            throw InputError(formatted("line {}: a quotation mark is never closed", m_rowLine));
        cell += m_rest.substr(1, close - 1);
        m_rest.remove_prefix(close + 1);
        if (!m_rest.starts_with('"'))
            break;
        cell += '"';
    }
    m_line += static_cast<int>(std::ranges::count(cell, '\n'));
    return cell;
}

} // namespace viewfit
