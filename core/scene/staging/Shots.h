#pragma once

#include "asset/model/Rigs.h"
#include "scene/Scene.h"

namespace viewfit {

/// Adds the shots that the scene describes, or else one for each camera of its level, or else an overview.
/// The scene must hold all that they look at. `rigs` are the level's. Throws ModelError.
void addShots(Scene &scene, const Rigs &rigs);

/// Returns the pose that gives this camera again. It looks at what lies `focusDistance` ahead.
CameraPose poseOf(const Scene &scene, const Camera &camera, float focusDistance);

} // namespace viewfit
