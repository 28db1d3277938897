// This stands in for the recording's Digits.cpp. The tables of libc++'s to_chars() take over 100 kB, and
// JavaScript has the shortest digits of a number anyway.
#include "recording/events/FieldWriter.h"

/// Returns how many characters it wrote, which is under 32.
extern "C" int writeNumber(double value, char *digits);

namespace viewfit {

void appendNumber(std::string &text, double value)
{
    std::array<char, 32> digits{};
    text.append(digits.data(), static_cast<std::size_t>(writeNumber(value, digits.data())));
}

void appendNumber(std::string &text, float value)
{
    appendNumber(text, static_cast<double>(value));
}

} // namespace viewfit
