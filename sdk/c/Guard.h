#pragma once

#include "c/viewfit.h"
#include "formats/text/InputError.h"

#include <stdexcept>
#include <string_view>

namespace viewfit {

/// A caller has broken a precondition of viewfit.h.
class BadArgument : public std::invalid_argument
{
public:
    using std::invalid_argument::invalid_argument;
};

/// Returns the value if it is within the range, and throws a BadArgument that names it if not.
double within(std::string_view name, double value, double least, double most);

[[noreturn]] void refuseNull(std::string_view name);

template <typename Value>
Value &required(std::string_view name, Value *pointer)
{
    if (!pointer)
        refuseNull(name);
    return *pointer;
}

/// Leaves the text for viewfit_message(), and returns the status.
viewfit_status fail(viewfit_status status, const char *message) noexcept;

/// Runs the body of a C function, and turns what it throws into a status.
viewfit_status guarded(const auto &body) noexcept
try {
    body();
    return VIEWFIT_OK;
} catch (const InputError &error) {
    return fail(VIEWFIT_BAD_POLICY, error.what());
} catch (const BadArgument &error) {
    return fail(VIEWFIT_BAD_ARGUMENT, error.what());
} catch (const std::exception &error) {
    return fail(VIEWFIT_FAILED, error.what());
} catch (...) {
    return fail(VIEWFIT_FAILED, "the game's own callback threw");
}

} // namespace viewfit
