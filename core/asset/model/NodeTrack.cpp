#include "asset/model/NodeTrack.h"

#include "asset/model/Poser.h"

#include <cmath>
#include <map>
#include <ranges>

namespace viewfit {

NodeTrack::NodeTrack(const Model &model, std::size_t node, const Clip *clip, const Affine &placement)
    : m_rest(placement), m_loopSeconds(clip ? clip->seconds : 0)
{
    // Parents come before their children, so the map runs down from the root.
    std::map<std::size_t, Link> chain;
    for (std::optional each = node; each; each = model.nodes[*each].parent)
        chain[*each].rest = model.nodes[*each].rest;
    // A rig may hide a camera or a light by a scale of 0, which must not take its direction away.
    if (QVector3D &scale = chain[node].rest.scale; scale.isNull())
        scale = {1, 1, 1};
    for (const Channel &channel : channelsOf(clip)) {
        if (const auto link = chain.find(channel.node);
            link != chain.end() && channel.path != Channel::Path::Weight)
            link->second.channels[static_cast<std::size_t>(channel.path)] = &channel;
    }
    for (Link &link : chain | std::views::values) {
        if (link.channels == Link{}.channels) {
            m_rest = m_rest * Affine::from(link.rest);
            continue;
        }
        link.above = std::exchange(m_rest, {});
        m_links.push_back(link);
    }
}

Affine NodeTrack::at(double seconds) const
{
    const float time = m_loopSeconds > 0 ? static_cast<float>(std::fmod(seconds, m_loopSeconds)) : 0.0F;
    Affine place;
    for (const Link &link : m_links)
        place = place * link.above * Affine::from(animated(link.rest, link.channels, time));
    return place * m_rest;
}

} // namespace viewfit
