#pragma once

#include <stdexcept>

namespace viewfit {

/// Something that a user wrote cannot be used. The message names the file or flag, the field and the cause.
class InputError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

} // namespace viewfit
