// This stands in for the planner's Format.cpp. With its tables and locales, libc++'s std::format would nearly
// double the package, whereas printf is there already. The patterns of the planner and of the policy's reader
// use no more than "{}", "{:.60}" for text, and printf's own forms for a double, such as "{:.3g}".
#include "planner/policy/Format.h"

#include <array>
#include <cstdio>
#include <cstdlib>

namespace viewfit {
namespace {

/// `spec` is what follows the colon.
template <typename Value>
std::string toText(Value value, const std::string &spec)
{
    if constexpr (std::is_floating_point_v<Value>) {
        std::array<char, 400> digits{};
        std::snprintf(digits.data(), digits.size(), ('%' + (spec.empty() ? ".15g" : spec)).c_str(),
                      static_cast<double>(value));
        return digits.data();
    } else if constexpr (std::is_integral_v<Value>) {
        return toText(static_cast<double>(value), ".0f");
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        const std::string_view text(value);
        std::size_t end = 0;
        for (long letters = spec.empty() ? -1 : std::strtol(spec.c_str() + 1, nullptr, 10); end < text.size();
             ++end) {
            if ((text[end] & 0xc0) != 0x80 && letters-- == 0)
                break;
        }
        return std::string(text.substr(0, end));
    } else {
        return {};
    }
}

} // namespace

std::string formattedArguments(std::string_view pattern, std::format_args arguments)
{
    std::string text;
    for (std::size_t at = 0, next = 0; at < pattern.size(); ++at) {
        const bool isBrace = pattern[at] == '{' || pattern[at] == '}';
        if (!isBrace || pattern[at + 1] == pattern[at]) {
            text += pattern[at];
            at += isBrace ? 1 : 0;
            continue;
        }
        const std::size_t end = pattern.find('}', at);
        const std::string spec(end > at + 1 ? pattern.substr(at + 2, end - at - 2) : "");
        text += std::visit_format_arg([&](auto value) { return toText(value, spec); }, arguments.get(next++));
        at = end;
    }
    return text;
}

} // namespace viewfit
