#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// Stands a begun scene's asset on the floor, as a crowd or a close-up. `alike` lends its mesh, or is null.
void stageOnFloor(Scene &scene, const Scene *alike);

} // namespace viewfit
