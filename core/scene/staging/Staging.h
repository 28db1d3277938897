#pragma once

#include "scene/Scene.h"

namespace viewfit {

// These turn an asset and a description into a scene. They throw ModelError, and are meant for a worker.

/// Returns whether the description makes a close-up of this asset, if it makes no level of it.
inline bool asksForCloseUp(const SceneDescription &description, const ModelAsset &asset)
{
    return description.closeUp || (!description.crowd && !asset.skinned);
}

/// Leaves out the clip and the hidden node meshes that this asset lacks.
SceneDescription suitedTo(SceneDescription description, const ModelAsset &asset);

/// Stages the asset as a crowd, a close-up or a level. What it can, it shares with `before`.
Scene composeScene(std::shared_ptr<const ModelAsset> asset, const SceneDescription &description,
                   const Scene *before = nullptr);

/// Returns a scene with nothing in it yet, whose clip and hidden node meshes have been looked up.
Scene beginScene(std::shared_ptr<const ModelAsset> asset, const SceneDescription &description);
/// Returns whether the two need the same meshes. Most optimizations are switched as a frame is drawn.
bool buildsAlike(const Scene &a, const Scene &b);

const Clip *defaultClip(const ModelAsset &asset);
QStringList hiddenIn(const SceneDescription &description);
/// A card that the home view would see only from behind, and so not at all, is also turned round.
QQuaternion uprightOf(const Scene &scene);
/// Returns a box that the scene's asset never leaves over its clip, after `placement`.
Bounds reachOf(const Scene &scene, const Affine &placement);

} // namespace viewfit
