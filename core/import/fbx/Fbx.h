#pragma once

#include "import/fbx/FbxCameras.h"
#include "import/plain/Surface.h"

namespace viewfit::foreign {

/// Holds what an FBX file says that Assimp passes over.
struct FbxExtras
{
    struct Texture
    {
        Sampling sampling;
        bool swapsUv = false;
    };

    /// The key is the material's name and the picture's file.
    std::map<std::pair<QString, QString>, Texture> textures;
    std::vector<FbxCamera> cameras;

    void applyTo(const QString &material, Surface &surface) const;
};

/// Edits the file so that Assimp reads it rightly: hidden meshes go, and curves get the keys that they need.
/// Throws ModelError.
FbxExtras prepareFbx(ImportContext &context, QByteArray &bytes);

} // namespace viewfit::foreign
