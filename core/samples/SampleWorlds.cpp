#include "samples/SampleWorlds.h"

#include "samples/forest/Forest.h"
#include "samples/tiles/Tiles.h"
#include "scene/staging/Staging.h"

namespace viewfit {

ModelAsset sampleWorldAsset(const QString &name)
{
    Q_ASSERT(isSampleWorld(name));
    return {.name = name, .model = {.materials = name == u"forest" ? forestMaterials() : tileMaterials()}};
}

Scene composeSampleWorld(std::shared_ptr<const ModelAsset> asset, const SceneDescription &description,
                         const Scene *before)
{
    if (!description.cast.empty() || !description.shots.empty())
        throw ModelError(asset->name + u": a built-in world takes neither a cast nor shots");
    Scene scene = beginScene(std::move(asset), description);
    if (before && buildsAlike(*before, scene) && before->description.background == description.background) {
        Scene alike = *before;
        alike.description = scene.description;
        alike.resolved = scene.resolved;
        return alike;
    }
    // Outdoors the sun is warm and the shade is blue.
    scene.environment = {.sunColor = {1.02F, 0.9F, 0.74F}, .skyColor = {0.86F, 0.95F, 1.15F}};
    scene.animated = true;
    (scene.asset->name == u"forest" ? growForest : raiseIsland)(scene);
    return scene;
}

} // namespace viewfit
