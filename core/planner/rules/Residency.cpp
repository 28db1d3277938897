#include "planner/rules/Residency.h"

#include <utility>

namespace viewfit {

void Residency::beginFrame(Milliseconds now)
{
    m_now = now;
    for (auto &[key, entry] : m_entries) {
        if (std::exchange(entry.inUse, false))
            entry.usedAt = now;
    }
}

void Residency::use(const Key &key, std::int64_t bytes, Identity scene)
{
    Entry &entry = m_entries[key];
    m_bytes += bytes - entry.bytes;
    entry = {bytes, scene, m_now, ++m_turns, true};
}

std::vector<Residency::Key> Residency::evict(const Policy &policy, std::span<const Identity> pinned)
{
    std::map<std::int64_t, Key> idle;
    for (const auto &[key, entry] : m_entries) {
        if (!entry.inUse && std::ranges::find(pinned, entry.scene) == pinned.end())
            idle[entry.turn] = key;
    }
    std::vector<Key> evicted;
    for (const auto &[turn, key] : idle) {
        const auto entry = m_entries.find(key);
        if (m_bytes <= policy.memoryBudgetMB * std::int64_t{1'000'000}
            && m_now - entry->second.usedAt < Milliseconds(policy.graceMs))
            break;
        m_bytes -= entry->second.bytes;
        m_entries.erase(entry);
        evicted.push_back(key);
    }
    return evicted;
}

} // namespace viewfit
