#pragma once

#include "asset/model/Model.h"

namespace viewfit {

/// Says where one node, such as a camera or a light, stands as a clip loops.
class NodeTrack
{
public:
    explicit NodeTrack(const Affine &place = {}) : m_rest(place) {}
    /// The clip may be null, and must outlive the track. `placement` puts the model into the world.
    NodeTrack(const Model &model, std::size_t node, const Clip *clip, const Affine &placement);

    bool moves() const { return !m_links.empty(); }
    double loopSeconds() const { return m_loopSeconds; }
    Affine at(double seconds) const;

private:
    /// Stands for an animated node on the way down from the root.
    struct Link
    {
        Affine above; ///< It joins the still nodes between this and the link before.
        Transform rest;
        std::array<const Channel *, 3> channels{}; ///< Channel::Path indexes them.
    };

    std::vector<Link> m_links;
    Affine m_rest; ///< It joins the still nodes after the last link.
    double m_loopSeconds = 0;
};

} // namespace viewfit
