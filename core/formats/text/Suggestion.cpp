#include "formats/text/Suggestion.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace viewfit {
namespace {

char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Counts only insertions and deletions, so a word that is part of a longer name comes out near it.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t distance =
                lower(letter) == lower(b[i - 1]) ? diagonal : std::min(row[i], row[i - 1]) + 1;
            diagonal = std::exchange(row[i], distance);
        }
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), lower);
    return lowered;
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates)
{
    constexpr std::size_t LongestCompared = 64;
    return std::ranges::min(candidates, {}, [&](std::string_view candidate) {
        return editDistance(word.substr(0, LongestCompared), candidate);
    });
}

} // namespace viewfit
