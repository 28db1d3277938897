#include "scene/Renderable.h"

namespace viewfit {

Renderable Renderable::rigid(std::shared_ptr<const ModelAsset> asset, Mesh mesh)
{
    Renderable renderable{std::move(asset)};
    for (const Vertex &vertex : mesh.vertices)
        renderable.bounds.add(vertex.position);
    renderable.lods = {std::make_shared<const Mesh>(std::move(mesh))};
    return renderable;
}

void Renderable::addLods(OpenEdges openEdges, Palettes *shared)
{
    Palettes own(asset->model.textures);
    lods = buildLodChain(*asset, mesh(), std::array{Bone{}}, bounds, 1, shared ? *shared : own, openEdges);
}

Instance Instance::rigid(const Renderable &renderable, const Affine &placement, QVector4D tint)
{
    const Bounds upright = renderable.bounds.mapped(placement);
    return {
        &renderable, placement, tint, upright.grown(renderable.sway * upright.size().y()),
        std::max({placement.column(0).length(), placement.column(1).length(), placement.column(2).length()})};
}

} // namespace viewfit
