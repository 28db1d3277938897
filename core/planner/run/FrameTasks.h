#pragma once

#include "planner/policy/Units.h"

#include <functional>
#include <list>
#include <string>

namespace viewfit {

/// Runs named work on every tick: phase by phase, and within one in order of registration. A task may
/// add or remove tasks, itself included. One added runs from the next tick; one removed does not run again.
class FrameTasks
{
public:
    enum class Phase : std::uint8_t { Camera, View, PreRender, Ui };

    struct Task
    {
        std::string name;
        Phase phase = Phase::View;
        /// Takes the time since the last tick, and returns whether it changed the picture.
        std::function<bool(Milliseconds)> run;
        bool continuous = false; ///< It changes the picture on every tick, unless a hold stops it.
    };

    /// Hears of the first exception that a task throws, and of no later one.
    using Logger = std::function<void(const std::string &task, const std::string &what)>;

    explicit FrameTasks(Logger logger) : m_logger(std::move(logger)) {}

    /// Replaces any task of that name.
    void add(Task task);
    void remove(std::string_view name);
    bool hasContinuous() const;

    /// Returns whether a task that is not continuous changed the picture.
    bool run(Milliseconds elapsed, bool held);

private:
    struct Entry
    {
        Task task;
        std::int64_t firstTick = 0;
        bool removed = false;
        bool logged = false;
    };

    bool run(Entry &entry, Milliseconds elapsed);

    Logger m_logger;
    std::list<Entry> m_entries;
    std::int64_t m_tick = 0;
};

} // namespace viewfit
