#include "import/assimp/Nodes.h"

#include "import/assimp/Clips.h"
#include "import/assimp/Meshes.h"

using namespace Qt::StringLiterals;

namespace viewfit::foreign {
namespace {

Affine affineOf(const aiMatrix4x4 &m)
{
    return {{QVector4D(m.a1, m.a2, m.a3, m.a4), QVector4D(m.b1, m.b2, m.b3, m.b4),
             QVector4D(m.c1, m.c2, m.c3, m.c4)}};
}

/// Adds the nodes, parents first, and returns Assimp's in the same order.
std::vector<const aiNode *> flatten(const aiNode &root, Model &model)
{
    std::vector<const aiNode *> sources{&root};
    model.nodes.emplace_back();
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const aiNode &source = *sources[i];
        model.nodes[i].name = QString::fromUtf8(source.mName.C_Str());
        model.nodes[i].rest = affineOf(source.mTransformation).decomposed();
        sources.insert(sources.end(), source.mChildren, source.mChildren + source.mNumChildren);
        model.nodes.resize(sources.size(), Node{.parent = i});
    }
    return sources;
}

/// Joins a node's meshes into one, and their bones into one skin whose first joint is the node itself.
void readMeshes(const aiScene &scene, const aiNode &source, std::size_t index, const NodeNames &names,
                Model &model)
{
    Node &node = model.nodes[index];
    node.mesh = model.meshes.size();
    auto &primitives = model.meshes.emplace_back();
    std::vector<Joint> skin{{index}};
    for (const unsigned meshIndex : std::span(source.mMeshes, source.mNumMeshes)) {
        const aiMesh &mesh = *scene.mMeshes[meshIndex];
        if (skin.size() + mesh.mNumBones > std::numeric_limits<std::uint16_t>::max())
            throw LimitError(u"more than the limit of 65,536 joints and moving parts"_s);
        std::ranges::move(readMesh(mesh, skin.size()), std::back_inserter(primitives));
        for (const aiBone *bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto [joint, end] = names.equal_range(bone->mName.C_Str());
            skin.push_back(joint == end ? skin.front() : Joint{joint->second, affineOf(bone->mOffsetMatrix)});
        }
    }
    if (skin.size() > 1) {
        node.skin = model.skins.size();
        model.skins.push_back(std::move(skin));
    }
}

} // namespace

void readNodes(ImportContext &context, const aiScene &scene, Model &model, const Progress &progress)
{
    const std::vector<const aiNode *> sources = flatten(*scene.mRootNode, model);
    NodeNames names;
    std::int64_t faces = 0;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        names.emplace(sources[i]->mName.C_Str(), i);
        for (const unsigned mesh : std::span(sources[i]->mMeshes, sources[i]->mNumMeshes))
            faces += scene.mMeshes[mesh]->mNumFaces;
    }
    context.limits().checkTriangles(faces);

    for (std::size_t i = 0; i < sources.size(); ++i) {
        progress.report(i, sources.size());
        if (sources[i]->mNumMeshes > 0)
            readMeshes(scene, *sources[i], i, names, model);
    }
    model.clips = readClips(scene, names);
}

} // namespace viewfit::foreign
