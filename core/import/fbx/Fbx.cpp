#include "import/fbx/Fbx.h"

#include "import/fbx/FbxCurves.h"

#include <set>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

using FbxRecord = FbxFile::Record;

/// Returns the models whose visibility changes in some clip.
std::set<const FbxRecord *> blinkingModels(const FbxFile &file, const FbxGraph &graph)
{
    std::map<const FbxRecord *, const FbxRecord *> modelOfTrack;
    for (const auto &connection : graph.connections("AnimationCurveNode", "Model")) {
        if (connection.property == "Visibility")
            modelOfTrack[connection.child] = connection.parent;
    }
    std::set<const FbxRecord *> models;
    for (const auto &connection : graph.connections("AnimationCurve", "AnimationCurveNode")) {
        if (!modelOfTrack.contains(connection.parent))
            continue;
        const std::vector<double> values = file.numbers((*connection.child)["KeyValueFloat"]);
        if (std::ranges::adjacent_find(values, std::not_equal_to()) != values.end())
            models.insert(modelOfTrack[connection.parent]);
    }
    return models;
}

void removeHiddenMeshes(ImportContext &context, FbxFile &file, const FbxGraph &graph)
{
    const std::set<const FbxRecord *> blinking = blinkingModels(file, graph);
    if (!blinking.empty())
        context.warn(u"animated visibility is not drawn: such parts are always shown"_s);

    std::vector<const FbxRecord *> pending;
    for (const FbxRecord &object : file.root()["Objects"].children) {
        if (object.name == "Model" && !blinking.contains(&object)
            && (graph.property(object, "Visibility", 1) == 0 || graph.property(object, "Show", 1) == 0))
            pending.push_back(&object);
    }
    for (const auto &onLayer : graph.connections("Model", "CollectionExclusive")) {
        if (graph.property(*onLayer.parent, "Show", 1) == 0)
            pending.push_back(onLayer.child);
    }
    std::map<const FbxRecord *, std::vector<const FbxRecord *>> children;
    for (const auto &connection : graph.connections("Model", "Model")) {
        if (connection.property.isEmpty())
            children[connection.parent].push_back(connection.child);
    }
    std::set<const FbxRecord *> hidden;
    while (!pending.empty()) {
        const FbxRecord *model = pending.back();
        pending.pop_back();
        if (hidden.insert(model).second)
            std::ranges::copy_if(children[model], std::back_inserter(pending), [&](const FbxRecord *child) {
                return graph.property(*child, "Visibility Inheritance", 1) != 0;
            });
    }
    for (const auto &connection : graph.connections("Geometry", "Model")) {
        if (hidden.contains(connection.parent))
            file.remove(*connection.record);
    }
}

} // namespace

void FbxExtras::applyTo(const QString &material, Surface &surface) const
{
    for (auto &[use, layer] : surface.layers) {
        const auto found = textures.find({material, layer.image.name});
        if (found == textures.end())
            continue;
        layer.sampling = found->second.sampling;
        // With v running down, u becomes 1 - v and v becomes 1 - u.
        for (QVector3D &row : layer.map.transform)
            row = found->second.swapsUv ? QVector3D(-row.y(), -row.x(), row.x() + row.y() + row.z()) : row;
    }
}

FbxExtras prepareFbx(ImportContext &context, QByteArray &bytes)
{
    FbxFile file(bytes, context.limits());
    const FbxGraph graph(file);
    removeHiddenMeshes(context, file, graph);
    for (const FbxRecord &object : file.root()["Objects"].children) {
        if (object.name == "AnimationCurve")
            linearise(file, object);
    }

    FbxExtras extras{.cameras = readFbxCameras(file, graph)};
    for (const auto &connection : graph.connections("Texture", "Material")) {
        const FbxRecord &texture = *connection.child;
        const auto wrap = [&](const char *name) {
            return graph.property(texture, name, 0) == 1 ? Sampling::Wrap::Clamp : Sampling::Wrap::Repeat;
        };
        const QString picture = QString::fromUtf8(file.words(texture["RelativeFilename"]).value(0));
        extras.textures[{graph.nameOf(*connection.parent), picture}] = {
            {wrap("WrapModeU"), wrap("WrapModeV")}, graph.property(texture, "UVSwap", 0) != 0};
        constexpr double ByUv = 6;
        if (const double mapping = graph.property(texture, "CurrentMappingType", 0);
            mapping > 0 && mapping != ByUv)
            context.warn(u"%1 is laid on by its UVs, not by the projection that the file asks for"_s.arg(
                ImportContext::shownName(picture)));
    }
    bytes = file.bytes();
    return extras;
}

} // namespace viewfit::foreign
