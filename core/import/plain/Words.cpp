#include "import/plain/Words.h"

#include <assimp/fast_atof.h>

#include <algorithm>

namespace viewfit::foreign {

namespace {

bool isBlank(char letter)
{
    return static_cast<uchar>(letter) <= ' ';
}

} // namespace

QByteArrayView Words::next()
{
    const auto *start = std::ranges::find_if_not(m_rest, isBlank);
    const auto *end = std::find_if(start, m_rest.end(), isBlank);
    m_rest = {end, m_rest.end()};
    return {start, end};
}

std::optional<float> Words::nextNumber()
{
    Words ahead = *this;
    const std::string word(std::string_view(ahead.next()));
    float value = 0;
    try {
        // Assimp's own parser is used, so that a number is the same in every format.
        if (*Assimp::fast_atoreal_move(word.c_str(), value) != '\0' && !QByteArrayView(word).contains('#'))
            return std::nullopt;
    } catch (const std::exception &) {
        return std::nullopt;
    }
    *this = ahead;
    return std::isfinite(value) ? value : 0;
}

QByteArrayView Words::restOfLine()
{
    const auto *end =
        std::ranges::find_if(m_rest, [](char letter) { return letter == '\n' || letter == '\r'; });
    const QByteArrayView line(m_rest.begin(), end);
    m_rest = {end, m_rest.end()};
    return line.trimmed();
}

} // namespace viewfit::foreign
