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

void Renderable::addLods(OpenEdges openEdges)
{
    constexpr double FinestCell = 0.024;
    constexpr double Stride = 1.7;
    constexpr std::int64_t LeastTriangles = 24;
    const ModelAsset still{.model = {.materials = asset->model.materials, .textures = asset->model.textures},
                           .bones = {{}},
                           .restBounds = bounds};
    for (int step = 0; lods.back()->triangles() > LeastTriangles; ++step) {
        const double cell = FinestCell * std::pow(Stride, step);
        if (cell > std::min(bounds.size().length() / 4.0, 4.0))
            break;
        Mesh lod = buildMeshLod(still, mesh(), 1, cell, nullptr, openEdges);
        if (lod.triangles() > 0 && 3 * lod.triangles() <= 2 * lods.back()->triangles())
            lods.push_back(std::make_shared<const Mesh>(std::move(lod)));
    }
}

Instance Instance::rigid(const Renderable &renderable, const Affine &placement, QVector4D tint)
{
    const Bounds upright = renderable.bounds.mapped(placement);
    return {
        &renderable, placement, tint, upright.grown(renderable.sway * upright.size().y()),
        std::max({placement.column(0).length(), placement.column(1).length(), placement.column(2).length()})};
}

} // namespace viewfit
