#pragma once

#include <format>
#include <iostream>

namespace viewfit::test {

template <typename... Values>
void print(std::format_string<Values...> line, Values &&...values)
{
    std::cout << std::format(line, std::forward<Values>(values)...) << '\n' << std::flush;
}

} // namespace viewfit::test
