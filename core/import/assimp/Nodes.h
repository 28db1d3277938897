#pragma once

#include "asset/model/Model.h"
#include "import/ImportContext.h"
#include "io/Progress.h"

#include <assimp/scene.h>

namespace viewfit::foreign {

/// Fills in the nodes, with their meshes, skins and clips.
void readNodes(ImportContext &context, const aiScene &scene, Model &model, const Progress &progress);

} // namespace viewfit::foreign
