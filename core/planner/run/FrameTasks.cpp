#include "planner/run/FrameTasks.h"

#include <algorithm>
#include <utility>

namespace viewfit {

void FrameTasks::add(Task task)
{
    remove(task.name);
    const auto later =
        std::ranges::find_if(m_entries, [&](const Entry &entry) { return entry.task.phase > task.phase; });
    m_entries.insert(later, {std::move(task), m_tick + 1});
}

void FrameTasks::remove(std::string_view name)
{
    // The task is only marked, since it may be the one that is running.
    for (Entry &entry : m_entries)
        entry.removed = entry.removed || entry.task.name == name;
}

bool FrameTasks::hasContinuous() const
{
    return std::ranges::any_of(m_entries,
                               [](const Entry &entry) { return entry.task.continuous && !entry.removed; });
}

bool FrameTasks::run(Milliseconds elapsed, bool held)
{
    ++m_tick;
    bool changed = false;
    for (Entry &entry : m_entries) {
        if (entry.removed || entry.firstTick > m_tick || (held && entry.task.continuous))
            continue;
        changed = (run(entry, elapsed) && !entry.task.continuous) || changed;
    }
    m_entries.remove_if([](const Entry &entry) { return entry.removed; });
    return changed;
}

bool FrameTasks::run(Entry &entry, Milliseconds elapsed)
{
    const auto log = [&](const char *what) {
        if (!std::exchange(entry.logged, true))
            m_logger(entry.task.name, what);
    };
    try {
        return entry.task.run(elapsed);
    } catch (const std::exception &error) {
        log(error.what());
    } catch (...) {
        log("an unknown exception");
    }
    return false;
}

} // namespace viewfit
