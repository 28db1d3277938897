#include "asset/model/Rigs.h"

#include <map>
#include <numeric>
#include <set>

namespace viewfit {

Rigs::Rigs(const Model &model, const Clip *main)
    : m_model(model), m_main(main), m_rigOfNode(model.nodes.size()), m_clipOfNode(model.nodes.size())
{
    findRigs();
    for (const Clip &clip : model.clips) {
        for (const Channel &channel : clip.channels)
            m_clipOfNode[channel.node] = better(m_clipOfNode[channel.node], &clip);
    }
    // What moves a rig's own nodes goes before what only carries it about.
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        if (const auto rig = m_rigOfNode[node])
            m_clips[*rig] = better(m_clips[*rig], m_clipOfNode[node]);
        if (const auto parent = model.nodes[node].parent)
            m_clipOfNode[node] = better(m_clipOfNode[node], m_clipOfNode[*parent]);
    }
    std::ranges::replace(m_clips, nullptr, main);
}

void Rigs::findRigs()
{
    const auto &nodes = m_model.nodes;
    std::vector<std::size_t> leaders(nodes.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t node) {
        while (leaders[node] != node)
            node = leaders[node] = leaders[leaders[node]];
        return node;
    };
    std::vector<bool> rigged(nodes.size());
    const auto join = [&](std::size_t node, std::size_t other) {
        rigged[node] = true;
        leaders[leaderOf(node)] = leaderOf(other);
    };

    std::set<std::size_t> skins;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const auto skin = nodes[node].skin;
        if (!skin)
            continue;
        const std::vector<Joint> &joints = m_model.skins[*skin];
        join(node, joints.front().node);
        if (!skins.insert(*skin).second)
            continue;
        for (const Joint &joint : joints)
            join(joint.node, node);
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (const auto parent = nodes[node].parent; parent && rigged[*parent])
            join(node, *parent);
    }

    std::map<std::size_t, std::size_t> numbers;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (rigged[node])
            m_rigOfNode[node] = numbers.try_emplace(leaderOf(node), numbers.size()).first->second;
    }
    m_clips.resize(numbers.size());
}

const Clip *Rigs::better(const Clip *one, const Clip *other) const
{
    if (!one || !other || one == other)
        return one ? one : other;
    const auto rank = [this](const Clip *clip) {
        return std::tuple(clip != m_main, !clip->name.contains(u"idle", Qt::CaseInsensitive), clip);
    };
    return std::ranges::min(one, other, {}, rank);
}

const Clip *Rigs::clipMoving(std::size_t node) const
{
    const auto rig = m_rigOfNode[node];
    return rig ? m_clips[*rig] : m_clipOfNode[node];
}

std::vector<std::size_t> Rigs::playedClips() const
{
    std::set<const Clip *> played(m_clips.begin(), m_clips.end());
    played.insert(m_main);
    for (const ModelCamera &camera : m_model.cameras)
        played.insert({clipMoving(camera.node), clipMoving(camera.target.value_or(camera.node))});
    for (const Light &light : m_model.lights)
        played.insert(clipMoving(light.node));
    played.erase(nullptr);

    std::vector<std::size_t> indices;
    indices.reserve(played.size());
    for (const Clip *clip : played)
        indices.push_back(static_cast<std::size_t>(clip - m_model.clips.data()));
    return indices;
}

} // namespace viewfit
