#pragma once

#include <string>

namespace viewfit {

/// Returns UTF-8 with U+FFFD for each control character but the tab and the line feed, so that a user's text
/// cannot steer a terminal or spoil a document. Other line endings become line feeds.
std::string printable(std::string_view text);

} // namespace viewfit
