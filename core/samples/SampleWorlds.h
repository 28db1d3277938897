#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// A sample world is made by code, and its asset holds nothing but its name and its materials.
inline bool isSampleWorld(QAnyStringView name)
{
    return name == u"forest" || name == u"tiles";
}

ModelAsset sampleWorldAsset(const QString &name);

/// Works as composeScene() does, for the asset of a sample world.
Scene composeSampleWorld(std::shared_ptr<const ModelAsset> asset, const SceneDescription &description,
                         const Scene *before = nullptr);

} // namespace viewfit
