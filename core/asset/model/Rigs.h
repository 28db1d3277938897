#pragma once

#include "asset/model/Model.h"

namespace viewfit {

/// Finds the skeletons of a model that owe nothing to one another, and the clip that each should play. A rig
/// is the joints of the skins that share any, and all that hangs from them.
class Rigs
{
public:
    /// `main` is the model's chosen clip, or null. The model must outlive this.
    Rigs(const Model &model, const Clip *main);

    std::size_t count() const { return m_clips.size(); }
    /// A skinned node belongs to the rig of its skin, wherever it hangs.
    std::optional<std::size_t> rigOf(std::size_t node) const { return m_rigOfNode[node]; }
    /// Returns the main clip if that moves the rig. Otherwise it is an idle one that does, or else the first.
    const Clip *clipOf(std::size_t rig) const { return m_clips[rig]; }
    /// Chooses in the same way for a camera or a light.
    const Clip *clipMoving(std::size_t node) const;
    /// Returns the indices of the main clip and of those that rigs, cameras and lights play, in order.
    std::vector<std::size_t> playedClips() const;

private:
    void findRigs();
    const Clip *better(const Clip *one, const Clip *other) const;

    const Model &m_model;
    const Clip *m_main;
    std::vector<std::optional<std::size_t>> m_rigOfNode;
    std::vector<const Clip *> m_clips;
    std::vector<const Clip *> m_clipOfNode; ///< It is the best of those that move the node or one above it.
};

} // namespace viewfit
