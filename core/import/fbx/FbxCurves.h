#pragma once

#include "import/fbx/FbxFile.h"

namespace viewfit::foreign {

/// Assimp joins every two keys with a straight line. This adds the keys that make such lines follow an
/// AnimationCurve's constant and cubic segments.
void linearise(FbxFile &file, const FbxFile::Record &curve);

} // namespace viewfit::foreign
