#pragma once

#include "link/protocol/Protocol.h"

namespace viewfit {

/// Returns the message that carries the command.
std::string toText(const LinkCommand &command);

/// Throws an InputError that names the field.
LinkCommand parseCommand(std::string_view text);

} // namespace viewfit
