#pragma once

#include "planner/policy/Policy.h"
#include "planner/policy/Units.h"

#include <map>
#include <span>
#include <vector>

namespace viewfit {

/// Decides what stays on the GPU. It knows a resource by the identity of what that was made from.
class Residency
{
public:
    using Identity = const void *;
    /// The second identity tells apart instances of one asset that do not share buffers.
    using Key = std::pair<Identity, Identity>;

    /// What the last frame used has been on screen until `now`.
    void beginFrame(Milliseconds now);
    /// Notes that this frame uses the resource, and its current size. `scene` is what pins it.
    void use(const Key &key, std::int64_t bytes, Identity scene);
    /// Forgets and returns those past their grace, and then the least recently used until the rest fit the
    /// budget. Neither what this frame uses nor what belongs to a pinned scene is among them.
    std::vector<Key> evict(const Policy &policy, std::span<const Identity> pinned);

    std::int64_t bytes() const { return m_bytes; }

private:
    struct Entry
    {
        std::int64_t bytes = 0;
        Identity scene = nullptr;
        Milliseconds usedAt{};
        std::int64_t turn = 0; ///< It ranks the entry's last use among all uses.
        bool inUse = false;
    };

    std::map<Key, Entry> m_entries;
    std::int64_t m_bytes = 0;
    std::int64_t m_turns = 0;
    Milliseconds m_now{};
};

} // namespace viewfit
