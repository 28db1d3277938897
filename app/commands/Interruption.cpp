#include "commands/Interruption.h"

#include <atomic>
#include <csignal>
#include <exception>

namespace viewfit {
namespace {

std::atomic<int> caughtSignal = 0;

void handleSignals(void (*handler)(int))
{
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
#ifdef SIGHUP
    std::signal(SIGHUP, handler);
#endif
}

} // namespace

void runInterruptibly(const std::function<void()> &work)
{
    handleSignals([](int number) { caughtSignal = number; });
    try {
        work();
    } catch (const std::exception &) {
        // Ctrl+C reaches a child process too, whose failure is then not the news.
        handleSignals(SIG_DFL);
        if (caughtSignal != 0)
            std::raise(caughtSignal);
        throw;
    }
    handleSignals(SIG_DFL);
}

void throwIfInterrupted()
{
    if (caughtSignal != 0)
        throw std::exception();
}

} // namespace viewfit
