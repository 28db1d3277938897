#pragma once

#include <format>
#include <string>

namespace viewfit {

std::string formattedArguments(std::string_view pattern, std::format_args arguments);

/// `std::format` takes seconds to compile. Through this it is compiled once, and not in every layer.
template <typename... Values>
std::string formatted(std::format_string<const Values &...> pattern, const Values &...values)
{
    return formattedArguments(pattern.get(), std::make_format_args(values...));
}

} // namespace viewfit
