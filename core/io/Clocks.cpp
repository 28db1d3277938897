#include "io/Clocks.h"

#include <algorithm>
#include <ctime>

#ifdef _WIN32
#include <windows.h>
#endif

namespace viewfit {

#ifdef _WIN32

namespace {

double threadCycles()
{
    ULONG64 cycles = 0;
    QueryThreadCycleTime(GetCurrentThread(), &cycles);
    return static_cast<double>(cycles);
}

/// Windows does not tell the rate, so it is the best of a few short spins, any of which may be preempted.
double cyclesPerMillisecond()
{
    double rate = 1;
    for (int spin = 0; spin < 8; ++spin) {
        const Milliseconds start = steadyTime();
        const double cycles = threadCycles();
        while (steadyTime() - start < Milliseconds(0.5)) {
        }
        const double used = threadCycles() - cycles;
        rate = std::max<double>(rate, used / (steadyTime() - start).count());
    }
    return rate;
}

} // namespace

Milliseconds threadCpuTime()
{
    // GetThreadTimes() moves in steps of 15.6 ms, which is longer than a frame's work.
    static const double rate = cyclesPerMillisecond();
    return Milliseconds(threadCycles() / rate);
}

#else

Milliseconds threadCpuTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

#endif

} // namespace viewfit
