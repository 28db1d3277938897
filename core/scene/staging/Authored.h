#pragma once

#include "scene/staging/Staging.h"

namespace viewfit {

/// Stages a begun scene as its files have it, with its cast, lights and shots. `alike` lends the level's
/// meshes and `before` those of the cast. Either may be null.
void stageAuthored(Scene &scene, const Scene *alike, const Scene *before, const CastFiles &files);

} // namespace viewfit
