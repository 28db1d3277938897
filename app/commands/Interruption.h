#pragma once

#include <functional>

namespace viewfit {

/// Runs work that has files to clear up. Ctrl+C or a request to end makes its next throwIfInterrupted()
/// throw, and ends the process once the work has unwound.
void runInterruptibly(const std::function<void()> &work);
void throwIfInterrupted();

} // namespace viewfit
