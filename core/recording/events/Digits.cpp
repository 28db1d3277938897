#include "recording/events/FieldWriter.h"

namespace viewfit {
namespace {

void appendShortest(std::string &text, std::floating_point auto value)
{
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

} // namespace

void appendNumber(std::string &text, double value)
{
    appendShortest(text, value);
}

void appendNumber(std::string &text, float value)
{
    appendShortest(text, value);
}

} // namespace viewfit
