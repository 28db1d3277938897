#include "c/Guard.h"

#include "planner/policy/Format.h"
#include "planner/policy/InlineText.h"

namespace viewfit {
namespace {

thread_local InlineText<2047> lastMessage; ///< It is held in place, since memory may be what ran out.

} // namespace

double within(std::string_view name, double value, double least, double most)
{
    if (value >= least && value <= most)
        return value;
    throw BadArgument(formatted("{}: {:.10g} is outside {:.10g} to {:.10g}", name, value, least, most));
}

void refuseNull(std::string_view name)
{
    throw BadArgument(formatted("{}: is null", name));
}

viewfit_status fail(viewfit_status status, const char *message) noexcept
{
    lastMessage = message;
    return status;
}

} // namespace viewfit

const char *viewfit_message(void)
{
    return viewfit::lastMessage.view().data();
}
