#include "import/assimp/InputLimits.h"

#include "asset/model/ModelError.h"

#include <span>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {
void checkLength(const QByteArray &bytes, std::int64_t needed)
{
    if (needed > bytes.size())
        throw ModelError(u"the file is cut short: it has %L1 bytes and needs at least %L2"_s.arg(bytes.size())
                             .arg(needed));
}

void vet(const aiScene &scene)
{
    for (const aiMesh *mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (mesh->mMaterialIndex >= scene.mNumMaterials || (mesh->mNumVertices > 0 && !mesh->mVertices)
            || (mesh->mNumFaces > 0 && !mesh->mFaces))
            throw ModelError(u"a mesh lacks its positions, its faces or its material"_s);
        for (const aiFace &face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                if (index >= mesh->mNumVertices)
                    throw ModelError(
                        u"index %1 is out of range for %2 vertices"_s.arg(index).arg(mesh->mNumVertices));
            }
        }
    }
}

} // namespace viewfit::foreign
