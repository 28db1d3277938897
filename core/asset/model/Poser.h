#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// Returns each node's matrix in the rest state.
std::vector<Affine> worldTransforms(std::span<const Node> nodes);

/// Returns a channel's value at a time, held at its ends. A rotation comes as x, y, z, w.
QVector4D sample(const Channel &channel, float seconds);

/// Returns a node's transform at a time. Channel::Path indexes its channels, any of which may be null.
Transform animated(const Transform &rest, const std::array<const Channel *, 3> &channels, float seconds);

/// Returns whether a node's name has the word cape or cloak in it. Such a node moves only for looks.
bool isCosmetic(const QString &nodeName);

/// Works out an asset's bone matrices for one looping clip. It keeps scratch space, so use one per thread.
class Poser
{
public:
    /// With no clip, every pose is the rest state. The asset must outlive the poser.
    Poser(const ModelAsset &asset, const Clip *clip) : Poser(asset, clip, asset.bones) {}
    /// Poses these bones in place of the asset's own. They too must outlive the poser.
    Poser(const ModelAsset &asset, const Clip *clip, std::span<const Bone> bones);

    /// Fills `bones` with a matrix for each bone, with `placement` applied.
    void pose(const Affine &placement, double seconds, double cosmeticSeconds, std::span<Affine> bones);

    /// Fills `weights`, one for each of the asset's morphs.
    void weigh(double seconds, std::span<float> weights) const;

private:
    float looped(double seconds) const;

    /// Stands for a node that some bone depends on.
    struct Link
    {
        std::optional<std::size_t> parent;
        Transform rest;
        bool cosmetic = false;
        std::array<const Channel *, 3> channels{}; ///< Channel::Path indexes them.
    };

    const ModelAsset *m_asset;
    std::span<const Bone> m_bones;
    double m_loopSeconds;
    std::vector<Link> m_links;
    std::vector<std::size_t> m_linkOfNode;
    std::vector<Affine> m_world;
    std::vector<const Channel *> m_weightChannels; ///< Each morph has one entry.
};

} // namespace viewfit
