#include "runtime/loop/ReplayFrameBuilder.h"

#include "asset/geometry/MeshLod.h"
#include "render/frame/FrameMeter.h"
#include "runtime/loop/FrameBuilder.h"

#include <atomic>
#include <bit>

namespace viewfit {

StageFrame ReplayFrameBuilder::rebuildFrame(const std::shared_ptr<const Scene> &scene, FrameRecord record,
                                            Seconds shadowCosmeticTime)
{
    // The file may come from a larger GPU, or have been edited.
    Decision &decision = record.decision;
    Plan &plan = decision.plan;
    constexpr double MostPixels = 1 << 27;
    const PixelSize asked{std::max(decision.buffer.width, 1), std::max(decision.buffer.height, 1)};
    const double shrink = std::min({1.0, 1.0 * m_maxTextureSide / std::max(asked.width, asked.height),
                                    std::sqrt(MostPixels / static_cast<double>(asked.pixels()))});
    decision.buffer = {std::max(static_cast<int>(asked.width * shrink), 1),
                       std::max(static_cast<int>(asked.height * shrink), 1)};
    plan.shadowSquare = static_cast<int>(
        std::bit_floor(static_cast<unsigned>(std::clamp(plan.shadowSquare, 64, m_maxTextureSide))));

    const Drawn drawn = record.drawn.value_or(Drawn{.samples = plan.samples,
                                                    .shadowTime = record.sceneTime,
                                                    .cosmeticTime = cosmeticTime(plan, record.sceneTime),
                                                    .floorScale = plan.floorScale,
                                                    .meshCell = plan.meshCell});
    StageFrame frame = frameFor(scene, decision, record.viewState, record.policy);
    frame.time = steadyTime();
    frame.replayed = true;
    frame.samples = drawn.samples;
    frame.mesh = mesh(*scene, drawn.meshCell);
    if (scene->world) {
        frame.sectors = SectorView::of(*scene, frame.focus, frame.drawDistance, drawn.missingSectors);
        m_sectors = frame.sectors.held;
    } else {
        frame.floor = floor(drawn.floorScale, record.policy->floorTexelsPerUnit);
    }
    if (!scene->world && frame.lodRule.cellPerRange > 0 && (drawn.lodsPerInstance || !record.drawn)) {
        frame.lods = {scene->mesh};
        for (const double cell : record.policy->meshCells)
            frame.lods.push_back(mesh(*scene, cell));
    }
    if (frame.floor)
        frame.allFloors = {frame.floor};
    // Numbered afresh, so that no renderer takes it for one whose shadow it still has.
    static std::atomic<std::int64_t> rebuilt = 0;
    frame.number = frame.shadowFrame = ++rebuilt;
    if (drawn.shadowTime != record.sceneTime) {
        StageFrame earlier = frame;
        pose(earlier, drawn.shadowTime, shadowCosmeticTime);
        frame.shadowSource = std::make_shared<const StageFrame>(std::move(earlier));
    }
    pose(frame, record.sceneTime, drawn.cosmeticTime);
    return frame;
}

std::shared_ptr<const Mesh> ReplayFrameBuilder::mesh(const Scene &scene, std::optional<double> cell)
{
    if (!cell || *cell <= 0 || scene.world || scene.options.without.has(Optimization::Lods))
        return scene.mesh;
    if (const std::tuple source(scene.mesh, scene.scale, scene.clip);
        std::exchange(m_levelsOf, source) != source)
        m_lods.clear();
    auto &level = m_lods[*cell];
    if (!level)
        level = std::make_shared<const Mesh>(
            buildMeshLod(*scene.asset, *scene.mesh, scene.scale, *cell, scene.clip));
    return level;
}

std::shared_ptr<const Floor> ReplayFrameBuilder::floor(std::optional<double> scale, double texelsPerUnit)
{
    constexpr std::size_t MostKept = 6;
    if (!scale)
        return nullptr;
    const std::pair key(std::clamp(*scale, 0.05, 2.0), texelsPerUnit);
    if (!m_floors.contains(key) && m_floors.size() == MostKept)
        m_floors.clear();
    auto &painted = m_floors[key];
    if (!painted)
        painted = std::make_shared<const Floor>(paintFloor(key.first, texelsPerUnit));
    return painted;
}

} // namespace viewfit
