#include "stage/Assets.h"

#include "content/MeshLevel.h"

#include <QtConcurrentRun>

namespace viewfit {
namespace {

/// Moves a finished job's result into a list that is sorted by `key`.
template <typename Asset, typename Key>
bool takeIn(std::optional<QFuture<std::shared_ptr<const Asset>>> &job,
            std::vector<std::shared_ptr<const Asset>> &assets, Key key)
{
    if (!job || !job->isFinished())
        return false;
    assets.push_back(job->takeResult());
    std::ranges::sort(assets, {}, key);
    job.reset();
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
    if (before && before->mesh == m_scene->mesh && before->scale == m_scene->scale)
        return;
    m_levels = {m_scene->mesh};
    m_levelJob.reset();
}

bool Assets::collect()
{
    const bool level = takeIn(m_levelJob, m_levels, &Mesh::cell);
    return takeIn(m_floorJob, m_floors, &Floor::scale) || level;
}

void Assets::update(const Decision &decision)
{
    updateLevels(decision);
    updateFloors(decision.plan);
}

void Assets::updateLevels(const Decision &decision)
{
    const auto cell = decision.plan.meshCell;
    if (cell && decision.zoomAtRest && !m_levelJob && mesh(cell)->cell != cell) {
        m_levelJob = QtConcurrent::run([scene = m_scene, wanted = *cell] {
            return std::make_shared<const Mesh>(
                buildMeshLevel(*scene->figure, *scene->mesh, scene->scale, wanted));
        });
    }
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
        m_floorJob = QtConcurrent::run([scale, texelsPerUnit = m_texelsPerUnit] {
            return std::make_shared<const Floor>(paintFloor(scale, texelsPerUnit));
        });
    }
}

std::shared_ptr<const Mesh> Assets::mesh(std::optional<double> cell) const
{
    // The full mesh has no cell, which sorts first.
    return *std::prev(std::ranges::upper_bound(m_levels, cell, std::less(), &Mesh::cell));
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
}

} // namespace viewfit
