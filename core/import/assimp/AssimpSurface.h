#pragma once

#include "import/plain/Surface.h"

#include <assimp/scene.h>

namespace viewfit::foreign {

/// The scene must outlive the result. A map that has no use here gets a warning.
Surface surfaceOf(ImportContext &context, const aiScene &scene, const aiMaterial &material);

} // namespace viewfit::foreign
