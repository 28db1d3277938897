#pragma once

#include "asset/model/Model.h"
#include "import/ImportContext.h"
#include "io/Progress.h"

#include <assimp/scene.h>

namespace viewfit::foreign {

/// Fills in the nodes, with their meshes, skins and clips.
void readNodes(ImportContext &context, const aiScene &scene, Model &model, const Progress &progress);

/// Fills in the cameras of an FBX file, once it has its nodes.
void readCameras(const aiScene &scene, Model &model);

} // namespace viewfit::foreign
