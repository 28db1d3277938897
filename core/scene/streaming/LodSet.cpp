#include "scene/streaming/LodSet.h"

namespace viewfit {

std::set<LodSource> lodSourcesOf(const Scene &scene)
{
    std::set<LodSource> sources;
    for (const auto &renderable : scene.renderables) {
        if (renderable->lodScale && scene.uses(Optimization::Lods))
            sources.insert(LodSource::of(*renderable));
    }
    return sources;
}

LodSet LodSet::build(const Scene &scene, double cell)
{
    LodSet set{cell};
    for (const auto &renderable : scene.renderables) {
        const LodSource source = LodSource::of(*renderable);
        if (renderable->lodScale && !set.meshes.contains(source))
            set.meshes[source] = std::make_shared<const Mesh>(
                buildMeshLod(*renderable->asset, *source.full, source.scale, cell, source.clip));
    }
    return set;
}

} // namespace viewfit
