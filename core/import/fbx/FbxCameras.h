#pragma once

#include "asset/model/Model.h"
#include "import/ImportContext.h"
#include "import/fbx/FbxGraph.h"

namespace viewfit::foreign {

/// Holds a camera of an FBX file. Assimp would lose its film gate, its projection and its target.
struct FbxCamera
{
    QString node;
    Lens lens;      ///< It is in the file's units.
    QString target; ///< It keeps looking at this node, if one is named.
    float rollDegrees = 0;

    /// Adds it to a model that has its nodes.
    void addTo(Model &model, ImportContext &context) const;
};

std::vector<FbxCamera> readFbxCameras(const FbxFile &file, const FbxGraph &graph);

} // namespace viewfit::foreign
