#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// Makes a begun scene's asset a place to move through, in metres. `alike` lends its meshes, or is null.
void stageLevel(Scene &scene, const Scene *alike);

/// Sets the camera up to move over all that the scene holds, at eye height, and sums that up.
void frameWorld(Scene &scene, CameraKind home);

} // namespace viewfit
