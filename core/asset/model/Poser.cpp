#include "asset/model/Poser.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace viewfit {

std::vector<Affine> worldTransforms(std::span<const Node> nodes)
{
    std::vector<Affine> world;
    world.reserve(nodes.size());
    for (const Node &node : nodes)
        world.push_back(node.parent ? world[*node.parent] * Affine::from(node.rest)
                                    : Affine::from(node.rest));
    return world;
}

QVector4D sample(const Channel &channel, float seconds)
{
    const bool cubic = channel.interpolation == Channel::Interpolation::Cubic;
    const auto valueAt = [&](std::size_t key) { return channel.values[cubic ? 3 * key + 1 : key]; };

    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(channel.seconds, seconds)
                                               - channel.seconds.begin());
    if (next == 0)
        return valueAt(0);
    const std::size_t key = next - 1;
    if (next == channel.seconds.size() || channel.interpolation == Channel::Interpolation::Step)
        return valueAt(key);

    const float span = channel.seconds[next] - channel.seconds[key];
    const float t = (seconds - channel.seconds[key]) / span;
    if (cubic) {
        const float rest = 1 - t;
        return rest * rest * ((1 + 2 * t) * valueAt(key) + t * span * channel.values[3 * key + 2])
               + t * t * ((1 + 2 * rest) * valueAt(next) - rest * span * channel.values[3 * next]);
    }
    if (channel.path == Channel::Path::Rotation)
        return QQuaternion::slerp(QQuaternion(valueAt(key)), QQuaternion(valueAt(next)), t).toVector4D();
    return valueAt(key) + t * (valueAt(next) - valueAt(key));
}

Transform animated(const Transform &rest, const std::array<const Channel *, 3> &channels, float seconds)
{
    const auto [translation, rotation, scale] = channels;
    return {translation ? sample(*translation, seconds).toVector3D() : rest.translation,
            rotation ? QQuaternion(sample(*rotation, seconds)).normalized() : rest.rotation,
            scale ? sample(*scale, seconds).toVector3D() : rest.scale};
}

bool isCosmetic(const QString &nodeName)
{
    // Matches a word of "knight_cape", "Cape.001" or "KnightCape", but nothing within "landscape".
    static const QRegularExpression word(u"((?<![A-Za-z])(?i:cape|cloak)|Cape|Cloak)(?![a-z])"_s);
    return nodeName.contains(word);
}

Poser::Poser(const ModelAsset &asset, const Clip *clip, std::span<const Bone> bones)
    : m_asset(&asset),
      m_bones(bones),
      m_loopSeconds(clip ? clip->seconds : 0),
      m_linkOfNode(asset.model.nodes.size()),
      m_weightChannels(asset.morphs.size())
{
    const auto &nodes = asset.model.nodes;
    std::vector<bool> needed(nodes.size());
    for (const Bone &bone : bones) {
        for (auto node = bone.node; node && !needed[*node]; node = nodes[*node].parent)
            needed[*node] = true;
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!needed[i])
            continue;
        m_linkOfNode[i] = m_links.size();
        const auto parent = nodes[i].parent;
        m_links.push_back({parent ? std::optional(m_linkOfNode[*parent]) : std::nullopt, nodes[i].rest,
                           isCosmetic(nodes[i].name)});
    }
    for (const Channel &channel : channelsOf(clip)) {
        if (channel.path == Channel::Path::Weight) {
            const std::pair wanted(channel.node, channel.target);
            for (const Morph &morph :
                 std::ranges::equal_range(asset.morphs, wanted, {}, [](const Morph &each) {
                     return std::pair(each.node, each.target);
                 }))
                m_weightChannels[static_cast<std::size_t>(&morph - asset.morphs.data())] = &channel;
        } else if (needed[channel.node]) {
            m_links[m_linkOfNode[channel.node]].channels[static_cast<std::size_t>(channel.path)] = &channel;
        }
    }
    m_world.resize(m_links.size());
}

float Poser::looped(double seconds) const
{
    return m_loopSeconds > 0 ? static_cast<float>(std::fmod(seconds, m_loopSeconds)) : 0.0F;
}

void Poser::weigh(double seconds, std::span<float> weights) const
{
    const float time = looped(seconds);
    for (std::size_t i = 0; i < weights.size(); ++i)
        weights[i] = m_weightChannels[i] ? sample(*m_weightChannels[i], time).x() : m_asset->morphs[i].rest;
}

void Poser::pose(const Affine &placement, double seconds, double cosmeticSeconds, std::span<Affine> bones)
{
    const float clipTime = looped(seconds);
    const float cosmeticTime = looped(cosmeticSeconds);

    for (std::size_t i = 0; i < m_links.size(); ++i) {
        const Link &link = m_links[i];
        const Transform local = animated(link.rest, link.channels, link.cosmetic ? cosmeticTime : clipTime);
        m_world[i] = (link.parent ? m_world[*link.parent] : placement) * Affine::from(local);
    }
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const Bone &bone = m_bones[i];
        bones[i] = bone.node ? m_world[m_linkOfNode[*bone.node]] * bone.inverseBind : placement;
    }
}

} // namespace viewfit
