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
    const Omissions without = scene.options.without;
    const int spared = std::max(batch.shown - 1, 0);
    if (!without.has(Mechanism::Sharing))
        savings.sharedBytes += spared * batch.mesh->bytes();
    if (!without.has(Mechanism::Sharing) && !without.has(Mechanism::Instancing)) {
        batches.push_back(batch);
        return;
    }
    for (int copy = 0; copy < std::max(batch.shown, batch.casting); ++copy) {
        batches.push_back({batch.mesh, batch.first + copy, copy < batch.shown ? 1 : 0,
                           copy < batch.casting ? 1 : 0, batch.coarse,
                           without.has(Mechanism::Sharing) ? identityOf(copy) : nullptr});
    }
}

int slotsOf(const Figure &figure)
{
    return static_cast<int>(1 + figure.bones.size() + (figure.morphs.size() + 11) / 12);
}

bool hasBlendedParts(const Figure &figure, const Mesh &mesh)
{
    return !mesh.parts.empty()
           && figure.model.materials[mesh.parts.back().material].alpha == Material::Alpha::Blend;
}

void poseCopy(Poser &poser, const Figure &figure, const Copy &copy, const PoseRequest &request, Affine *first)
{
    const std::size_t bones = figure.bones.size();
    first->rows[0] = copy.tint;
    poser.pose(copy.placement, request.sceneTime.count() + copy.phaseSeconds,
               request.cosmeticTime.count() + copy.phaseSeconds, {first + 1, bones});
    poser.weigh(request.sceneTime.count() + copy.phaseSeconds,
                {reinterpret_cast<float *>(first + 1 + bones), figure.morphs.size()});
}

Poses poseCrowd(const Scene &scene, const PoseRequest &request)
{
    const Figure &figure = *scene.figure;
    const auto levels = request.levels.empty() ? std::span(&scene.mesh, 1) : request.levels;
    const Frustum view(request.camera);
    const Frustum light(request.shadowWindow.view(), request.shadowWindow.rect());
    const QVector3D eye = request.camera.eye();
    const QVector3D along =
        (hasBlendedParts(figure, *scene.mesh) ? 1.0F : -1.0F) * request.camera.view().rows[2].toVector3D();
    Poses poses{.slotsPerCopy = slotsOf(figure),
                .firstWeightSlot = static_cast<int>(1 + figure.bones.size())};

    // By level: those in view, and those that only cast into it.
    std::vector<std::array<std::vector<const Copy *>, 2>> groups(levels.size());
    for (const Copy &copy : scene.copies) {
        const bool near = copy.bounds.levelDistanceTo(request.focus) <= request.drawDistance;
        const bool shown = near && (!request.cull || view.mayShow(copy.bounds));
        poses.savings.tooFar += near ? 0 : 1;
        poses.culled += near && !shown ? 1 : 0;
        if (!shown && !(near && light.mayShow(copy.bounds)))
            continue;
        const auto coarser =
            std::upper_bound(levels.begin() + 1, levels.end(), request.rule.cellAt(copy.bounds, eye),
                             [](float cell, const auto &level) { return cell < level->cell; });
        groups[static_cast<std::size_t>(coarser - levels.begin() - 1)][shown ? 0 : 1].push_back(&copy);
        ++poses.posed;
    }

    Poser poser(figure, scene.clip);
    Affine *slot = poses.allocate();
    int first = 0;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        auto &[copies, casters] = groups[level];
        std::ranges::stable_sort(copies, {}, [&](const Copy *copy) {
            return QVector3D::dotProduct(along, copy->bounds.center());
        });
        const auto shown = static_cast<int>(copies.size());
        copies.insert(copies.end(), casters.begin(), casters.end());
        for (const Copy *copy : copies)
            poseCopy(poser, figure, *copy, request, std::exchange(slot, slot + poses.slotsPerCopy));
        const auto casting = static_cast<int>(copies.size());
        if (casting > 0 || levels.size() == 1)
            poses.add({levels[level], first, shown, casting, levels[level]->cell.has_value()}, scene,
                      [&](int copy) { return copies[static_cast<std::size_t>(copy)]; });
        first += casting;
        poses.inView += shown;
        poses.savings.levelTriangles += shown * (scene.mesh->triangles() - levels[level]->triangles());
    }
    if (!scene.options.without.has(Mechanism::Folding) && poses.inView > 0) {
        for (const Piece &piece : figure.pieces)
            poses.savings.foldedDraws += static_cast<int>(piece.ranges.size());
        poses.savings.foldedDraws -= static_cast<int>(figure.mesh->parts.size());
    }
    return poses;
}

} // namespace viewfit
