#include "runtime/loop/Assets.h"

#include "asset/geometry/MeshLod.h"
#include "render/frame/FrameMeter.h"

#include <QtConcurrentRun>

namespace viewfit {
namespace {

/// Runs `make` on a worker, and times it.
template <typename Make>
auto startMaking(AssetMade::Kind kind, double value, const Make &make)
{
    return QtConcurrent::run([=] {
        const Milliseconds start = steadyTime();
        auto asset = std::make_shared<const std::invoke_result_t<Make>>(make());
        return std::pair(std::move(asset), AssetMade{kind, value, start, steadyTime() - start});
    });
}

/// Moves a finished job's result into a list that is sorted by `key`.
bool takeIn(auto &job, auto &assets, auto key, const std::function<void(const AssetMade &)> &made)
{
    if (!job || !job->isFinished())
        return false;
    const auto [asset, making] = job->takeResult();
    assets.push_back(asset);
    std::ranges::sort(assets, {}, key);
    job.reset();
    if (made)
        made(making);
    return true;
}

} // namespace

void Assets::setPolicy(const Policy &policy)
{
    m_keptFloorScale = policy.keptFloorScale;
    if (std::exchange(m_texelsPerUnit, policy.floorTexelsPerUnit) != policy.floorTexelsPerUnit) {
        m_floors.clear();
        m_floorJob.reset();
    }
}

void Assets::setScene(std::shared_ptr<const Scene> scene)
{
    const auto before = std::exchange(m_scene, std::move(scene));
    m_window.setScene(m_scene);
    if (before && before->mesh == m_scene->mesh && before->scale == m_scene->scale
        && before->clip == m_scene->clip)
        return;
    for (const auto &level : std::exchange(m_lods, {m_scene->mesh})) {
        if (level->cell)
            m_formerLevels.push_back({before->mesh, before->scale, before->clip, level});
    }
    std::erase_if(m_formerLevels, [this](const FormerLevel &former) {
        const auto level = former.level.lock();
        const bool suits = level && former.full.lock() == m_scene->mesh && former.scale == m_scene->scale
                           && former.clip == m_scene->clip;
        if (suits)
            m_lods.push_back(level);
        return suits || !level;
    });
    std::ranges::sort(m_lods, {}, &Mesh::cell);
    m_levelJob.reset();
}

bool Assets::collect(const std::function<void(const AssetMade &)> &made)
{
    const bool level = takeIn(m_levelJob, m_lods, &Mesh::cell, made);
    const bool sectors = m_window.collect(made);
    return takeIn(m_floorJob, m_floors, &Floor::scale, made) || level || sectors;
}

void Assets::update(const Decision &decision)
{
    if (m_scene && m_scene->world)
        return;
    updateLevels(decision);
    updateFloors(decision.plan);
}

void Assets::updateLevels(const Decision &decision)
{
    const auto cell = decision.plan.meshCell;
    if (cell && decision.zoomAtRest && mesh(cell)->cell != cell
        && !m_scene->options.without.has(Optimization::Lods))
        buildLevel(*cell);
}

void Assets::buildLevel(double cell)
{
    if (!m_levelJob) {
        m_levelJob = startMaking(AssetMade::Kind::MeshLod, cell, [scene = m_scene, cell] {
            return buildMeshLod(*scene->asset, *scene->mesh, scene->scale, cell, scene->clip);
        });
    }
}

MeshLods Assets::wholeLadder(const Ladder &cells)
{
    MeshLods ladder{m_scene->mesh};
    for (const double cell : cells) {
        if (ladder.emplace_back(mesh(cell))->cell != cell) {
            buildLevel(cell);
            return {};
        }
    }
    return ladder;
}

void Assets::updateFloors(const Plan &plan)
{
    const auto drawn = floor(plan.floorScale);
    std::erase_if(m_floors, [&](const auto &painted) {
        return painted != drawn && painted->scale > m_keptFloorScale && painted->scale != plan.floorToPrepare;
    });

    for (const double scale : {plan.floorScale, plan.floorToPrepare.value_or(plan.floorScale)}) {
        if (m_floorJob || std::ranges::find(m_floors, scale, &Floor::scale) != m_floors.end())
            continue;
        m_floorJob = startMaking(AssetMade::Kind::Floor, scale, [scale, texelsPerUnit = m_texelsPerUnit] {
            return paintFloor(scale, texelsPerUnit);
        });
    }
}

std::shared_ptr<const Mesh> Assets::mesh(std::optional<double> cell) const
{
    // The full mesh has no cell, which sorts first.
    return *std::prev(std::ranges::upper_bound(m_lods, cell, std::less(), &Mesh::cell));
}

std::shared_ptr<const Floor> Assets::floor(double scale) const
{
    const auto finer = std::ranges::lower_bound(m_floors, scale, {}, &Floor::scale);
    return finer != m_floors.end() ? *finer : m_floors.empty() ? nullptr : m_floors.back();
}

void Assets::wait()
{
    if (m_levelJob)
        m_levelJob->waitForFinished();
    if (m_floorJob)
        m_floorJob->waitForFinished();
    m_window.wait();
}

} // namespace viewfit
