#include "render/frame/Poses.h"

namespace viewfit {

Affine *Poses::allocate()
{
    rows = posed * slotsPerCopy / SlotsPerRow + 1;
    texels.fill(0, qsizetype{rows} * SlotsPerRow * qsizetype{sizeof(Affine)});
    return reinterpret_cast<Affine *>(texels.data());
}

void Poses::add(const Batch &batch, const Scene &scene, const std::function<const void *(int)> &identityOf)
{
    const DisabledOptimizations without = scene.options.without;
    const int spared = std::max(batch.shown - 1, 0);
    if (!without.has(Optimization::Sharing))
        savings.sharedBytes += spared * batch.mesh->bytes();
    if (!without.has(Optimization::Sharing) && !without.has(Optimization::Instancing)) {
        batches.push_back(batch);
        return;
    }
    for (int copy = 0; copy < std::max(batch.shown, batch.casting); ++copy) {
        batches.push_back({batch.mesh, batch.first + copy, copy < batch.shown ? 1 : 0,
                           copy < batch.casting ? 1 : 0, batch.coarse,
                           without.has(Optimization::Sharing) ? identityOf(copy) : nullptr});
    }
}

int slotsOf(const ModelAsset &asset)
{
    return static_cast<int>(1 + asset.bones.size() + (asset.morphs.size() + 11) / 12);
}

bool hasBlendedSubmeshes(const ModelAsset &asset, const Mesh &mesh)
{
    return !mesh.submeshes.empty()
           && asset.model.materials[mesh.submeshes.back().material].alpha == Material::Alpha::Blend;
}

void poseCopy(Poser &poser, const ModelAsset &asset, const Instance &copy, const PoseRequest &request,
              Affine *first)
{
    const std::size_t bones = asset.bones.size();
    first->rows[0] = copy.tint;
    poser.pose(copy.placement, request.sceneTime.count() + copy.phaseSeconds,
               request.cosmeticTime.count() + copy.phaseSeconds, {first + 1, bones});
    poser.weigh(request.sceneTime.count() + copy.phaseSeconds,
                {reinterpret_cast<float *>(first + 1 + bones), asset.morphs.size()});
}

Poses poseCrowd(const Scene &scene, const PoseRequest &request)
{
    const ModelAsset &asset = *scene.asset;
    const auto lods = request.lods.empty() ? std::span(&scene.mesh, 1) : request.lods;
    const Frustum view(request.camera);
    const Frustum light(request.shadowWindow.view(), request.shadowWindow.rect());
    const QVector3D eye = request.camera.eye();
    const QVector3D along =
        (hasBlendedSubmeshes(asset, *scene.mesh) ? 1.0F : -1.0F) * request.camera.view().rows[2].toVector3D();
    Poses poses{.slotsPerCopy = slotsOf(asset), .firstWeightSlot = static_cast<int>(1 + asset.bones.size())};

    // By level: those in view, and those that only cast into it.
    std::vector<std::array<std::vector<const Instance *>, 2>> groups(lods.size());
    for (const Instance &copy : scene.copies) {
        const bool near = copy.bounds.levelDistanceTo(request.focus) <= request.drawDistance;
        const bool shown = near && (!request.cull || view.mayShow(copy.bounds));
        poses.savings.tooFar += near ? 0 : 1;
        poses.culled += near && !shown ? 1 : 0;
        if (!shown && !(near && light.mayShow(copy.bounds)))
            continue;
        const auto coarser =
            std::upper_bound(lods.begin() + 1, lods.end(), request.rule.cellAt(copy.bounds, eye),
                             [](float cell, const auto &level) { return cell < level->cell; });
        groups[static_cast<std::size_t>(coarser - lods.begin() - 1)][shown ? 0 : 1].push_back(&copy);
        ++poses.posed;
    }

    Poser poser(asset, scene.clip);
    Affine *slot = poses.allocate();
    int first = 0;
    for (std::size_t level = 0; level < lods.size(); ++level) {
        auto &[copies, casters] = groups[level];
        std::ranges::stable_sort(copies, {}, [&](const Instance *copy) {
            return QVector3D::dotProduct(along, copy->bounds.center());
        });
        const auto shown = static_cast<int>(copies.size());
        copies.insert(copies.end(), casters.begin(), casters.end());
        for (const Instance *copy : copies)
            poseCopy(poser, asset, *copy, request, std::exchange(slot, slot + poses.slotsPerCopy));
        const auto casting = static_cast<int>(copies.size());
        if (casting > 0 || lods.size() == 1)
            poses.add({lods[level], first, shown, casting, lods[level]->cell.has_value()}, scene,
                      [&](int copy) { return copies[static_cast<std::size_t>(copy)]; });
        first += casting;
        poses.inView += shown;
        poses.savings.lodTriangles += shown * (scene.mesh->triangles() - lods[level]->triangles());
    }
    if (!scene.options.without.has(Optimization::StaticBatching) && poses.inView > 0) {
        for (const NodeMesh &nodeMesh : asset.nodeMeshes)
            poses.savings.batchedDraws += static_cast<int>(nodeMesh.ranges.size());
        poses.savings.batchedDraws -= static_cast<int>(asset.mesh->submeshes.size());
    }
    return poses;
}

} // namespace viewfit
