#pragma once

#include "planner/policy/Units.h"

namespace viewfit {

/// Returns the CPU time that the calling thread has used. It stands still while the thread waits.
Milliseconds threadCpuTime();

inline Milliseconds steadyTime()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

} // namespace viewfit
