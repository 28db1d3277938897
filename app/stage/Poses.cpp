#include "stage/Poses.h"

#include "content/Poser.h"

namespace viewfit {

Poses poseCrowd(const Scene &scene, const PoseRequest &request)
{
    const Affine toView = request.camera.view();
    const Affine toLight = request.shadowWindow.view();
    std::vector<const Copy *> copies;
    std::vector<const Copy *> casters;
    for (const Copy &copy : scene.copies) {
        if (!request.cull || mayOverlap(copy.bounds, toView, request.camera.visibleRect()))
            copies.push_back(&copy);
        else if (mayOverlap(copy.bounds, toLight, request.shadowWindow.rect()))
            casters.push_back(&copy);
    }

    const Figure &figure = *scene.figure;
    const auto &parts = scene.mesh->parts;
    const bool blends =
        !parts.empty() && figure.model.materials[parts.back().material].alpha == Material::Alpha::Blend;
    const QVector3D along = (blends ? 1.0F : -1.0F) * toView.rows[2].toVector3D();
    std::ranges::stable_sort(
        copies, {}, [&](const Copy *copy) { return QVector3D::dotProduct(along, copy->bounds.center()); });

    const std::size_t bones = figure.bones.size();
    const std::size_t morphs = figure.morphs.size();
    Poses poses{.slotsPerCopy = static_cast<int>(1 + bones + (morphs + 11) / 12),
                .firstWeightSlot = static_cast<int>(1 + bones),
                .inView = static_cast<int>(copies.size())};
    copies.insert(copies.end(), casters.begin(), casters.end());
    poses.posed = static_cast<int>(copies.size());
    poses.rows = poses.posed * poses.slotsPerCopy / Poses::SlotsPerRow + 1;
    poses.texels.fill(0, qsizetype{poses.rows} * Poses::SlotsPerRow * qsizetype{sizeof(Affine)});

    Poser poser(figure, scene.clip);
    auto *slot = reinterpret_cast<Affine *>(poses.texels.data());
    for (const Copy *copy : copies) {
        slot->rows[0] = copy->tint;
        poser.pose(copy->placement, request.sceneTime.count() + copy->phaseSeconds,
                   request.cosmeticTime.count() + copy->phaseSeconds, {slot + 1, bones});
        poser.weigh(request.sceneTime.count() + copy->phaseSeconds,
                    {reinterpret_cast<float *>(slot + poses.firstWeightSlot), morphs});
        slot += poses.slotsPerCopy;
    }
    return poses;
}

} // namespace viewfit
