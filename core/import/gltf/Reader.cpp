#include "import/gltf/Reader.h"

#include "import/gltf/Clips.h"
#include "import/gltf/Extensions.h"
#include "import/gltf/Nodes.h"

namespace viewfit::gltf {

Model read(ImportContext &context, QByteArray bytes, const Progress &progress)
{
    Document document(context, std::move(bytes));
    checkExtensions(document);
    const Hierarchy hierarchy(document["nodes"]);

    Model model;
    for (const Field &variant : document["extensions"]["KHR_materials_variants"]["variants"].items())
        model.variants << variant["name"].string();
    const double textured = document["images"].size() > 0 ? 0.6 : 0;
    MeshReader meshes(document, readMaterials(document, model, progress.step(0, textured)),
                      progress.step(textured, 0.9));
    readNodes(document, hierarchy, meshes, model);
    model.clips = readClips(document, hierarchy.places, progress.step(0.9, 1));
    for (const Field &image : document["images"].items()) {
        if (const QString uri = image["uri"].string(); !isDataUri(uri))
            context.mention(uri);
    }
    return model;
}

} // namespace viewfit::gltf
