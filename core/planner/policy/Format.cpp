#include "planner/policy/Format.h"

namespace viewfit {

std::string formattedArguments(std::string_view pattern, std::format_args arguments)
{
    return std::vformat(pattern, arguments);
}

} // namespace viewfit
