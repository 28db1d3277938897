#include "scene/staging/Level.h"

#include "scene/staging/SpawnPoint.h"
#include "scene/staging/Staging.h"
#include "scene/staging/StaticBatcher.h"

using namespace Qt::StringLiterals;

namespace viewfit {

void stageLevel(Scene &scene, const Scene *alike)
{
    const ModelAsset &asset = *scene.asset;
    const float scale = scene.scale = asset.model.metresPerUnit;
    const Affine upright = Affine::from({{}, uprightOf(scene), {scale, scale, scale}});
    const Affine placement = Affine::from({-spawnPointOf(asset, upright)}) * upright;
    const Bounds reach = reachOf(scene, placement);

    // What moves comes last, in a renderable and a sector of its own, since it alone depends on the clip.
    Renderable moving{.asset = scene.asset,
                      .bounds = reach.grown(reach.size().length() / 100),
                      .isPosed = true,
                      .clip = scene.clip};
    if (alike) {
        scene.renderables.assign(alike->renderables.begin(), alike->renderables.end() - 1);
        scene.sectors.assign(alike->sectors.begin(), alike->sectors.end() - 1);
        moving.lods = alike->renderables.back()->lods;
    } else {
        batchStatics(scene, placement);
        moving.lods = {std::make_shared<const Mesh>(animatedPartsOf(asset, hiddenIn(scene.description)))};
    }
    scene.bounds = moving.bounds;
    Sector sector;
    if (const Renderable &added = scene.add(std::move(moving)); !added.mesh().submeshes.empty())
        sector.add({.renderable = &added, .placement = placement, .bounds = added.bounds});
    scene.add(std::move(sector));

    scene.resolved.level = true;
    frameWorld(scene, CameraKind::Perspective);
    scene.allowRoaming(scene.bounds, std::min(scene.bounds.min.y(), 0.0F));
}

void frameWorld(Scene &scene, CameraKind home)
{
    constexpr float EyeHeight = 1.7F;
    scene.rig = {.home = home, .focus = {0, EyeHeight, 0}, .pansOverGround = true};
    scene.allowRoaming(scene.bounds);
    scene.summary =
        u"%L1 × %L2 m"_s.arg(scene.bounds.size().x(), 0, 'g', 3).arg(scene.bounds.size().z(), 0, 'g', 3);
}

} // namespace viewfit
