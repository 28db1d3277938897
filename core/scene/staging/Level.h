#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// Makes a begun scene's asset a place to move through, in metres. `alike` lends its meshes, or is null.
void stageLevel(Scene &scene, const Scene *alike);

/// Sets the camera up to move over all that the scene holds, at eye height, and sums that up.
void frameWorld(Scene &scene, CameraKind home);

enum class Origin : std::uint8_t { AsAuthored, AtSpawnPoint };

/// Adds a begun scene's asset in metres, each rig with its own clip. `alike` lends its meshes, or is null.
void addLevel(Scene &scene, QQuaternion upright, Origin origin, const Scene *alike);

/// Makes a rig's mesh play a clip. The bounds are those after `upright`, which brings the asset to metres.
Renderable playing(std::shared_ptr<const ModelAsset> asset, const RigMesh &mesh, const Clip *clip,
                   const Affine &upright);
/// Returns where an asset's origin lies in its file, upright and in metres.
Position originOf(const ModelAsset &asset, const Affine &upright);

} // namespace viewfit
