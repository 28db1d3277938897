#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// Each node's matrix in the rest state.
std::vector<Affine> worldTransforms(std::span<const Node> nodes);

/// A channel's value at a time, held at its ends. A rotation comes as x, y, z, w.
QVector4D sample(const Channel &channel, float seconds);

/// Whether a node's name has the word cape or cloak in it. Such a node's motion is only for looks.
bool isCosmetic(const QString &nodeName);

/// Works out a figure's bone matrices for one looping clip. It keeps scratch space, so use one a thread.
class Poser
{
public:
    /// With no clip, every pose is the rest state. The figure must outlive the poser.
    Poser(const ModelAsset &asset, const Clip *clip);

    /// Fills `bones`, one matrix for each of the figure's, with `placement` applied.
    void pose(const Affine &placement, double seconds, double cosmeticSeconds, std::span<Affine> bones);

    /// Fills `weights`, one for each of the figure's morphs.
    void weigh(double seconds, std::span<float> weights) const;

private:
    float looped(double seconds) const;

    /// A node that some bone depends on.
    struct Link
    {
        std::optional<std::size_t> parent;
        Transform rest;
        bool cosmetic = false;
        std::array<const Channel *, 3> channels{}; ///< By path.
    };

    const ModelAsset *m_asset;
    double m_loopSeconds;
    std::vector<Link> m_links;
    std::vector<std::size_t> m_linkOfNode;
    std::vector<Affine> m_world;
    std::vector<const Channel *> m_weightChannels; ///< By morph.
};

} // namespace viewfit
