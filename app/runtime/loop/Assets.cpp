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
    m_scene = std::move(scene);
    m_streamer.setScene(m_scene);
    const std::set<LodSource> before = std::exchange(m_sources, lodSourcesOf(*m_scene));
    if (before == m_sources)
        return;
    m_lodJob.reset();

    const LodSets left = std::exchange(m_lods, {});
    for (const auto &set : left) {
        for (const auto &[source, lod] : set->meshes)
            m_formerLods.push_back({source.full, source.scale, source.clip, lod});
    }
    std::map<double, LodSet> found;
    std::erase_if(m_formerLods, [&](const FormerLod &former) {
        const LodSource source{former.full.lock(), former.scale, former.clip};
        const auto lod = former.lod.lock();
        const bool suits = lod && m_sources.contains(source);
        if (suits) {
            const double cell = lod->cell.value_or(0);
            found.try_emplace(cell, cell).first->second.meshes[source] = lod;
        }
        return suits || !lod;
    });
    for (auto &[cell, set] : found) {
        if (set.meshes.size() == m_sources.size())
            m_lods.push_back(std::make_shared<const LodSet>(std::move(set)));
    }
}

bool Assets::collect(const std::function<void(const AssetMade &)> &made)
{
    const bool lods = takeIn(m_lodJob, m_lods, &LodSet::cell, made);
    const bool sectors = m_streamer.collect(made);
    return takeIn(m_floorJob, m_floors, &Floor::scale, made) || lods || sectors;
}

void Assets::update(const Decision &decision)
{
    if (const auto cell = decision.plan.meshCell; cell && decision.zoomAtRest && !hasLods(*cell))
        buildLods(*cell);
    if (m_scene && m_scene->hasFloor)
        updateFloors(decision.plan);
}

void Assets::buildLods(double cell)
{
    if (!m_lodJob && !m_sources.empty())
        m_lodJob = startMaking(AssetMade::Kind::MeshLod, cell,
                               [scene = m_scene, cell] { return LodSet::build(*scene, cell); });
}

LodSets Assets::lodsWithin(std::optional<double> cell) const
{
    const auto coarser = std::ranges::upper_bound(m_lods, cell.value_or(0), {}, &LodSet::cell);
    return coarser == m_lods.begin() ? LodSets() : LodSets{*std::prev(coarser)};
}

LodSets Assets::wholeLadder(const Ladder &cells)
{
    LodSets ladder;
    for (const double cell : cells) {
        if (!hasLods(cell)) {
            buildLods(cell);
            return {};
        }
        ladder.push_back(lodsWithin(cell).front());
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

std::shared_ptr<const Floor> Assets::floor(double scale) const
{
    const auto finer = std::ranges::lower_bound(m_floors, scale, {}, &Floor::scale);
    return finer != m_floors.end() ? *finer : m_floors.empty() ? nullptr : m_floors.back();
}

void Assets::wait()
{
    if (m_lodJob)
        m_lodJob->waitForFinished();
    if (m_floorJob)
        m_floorJob->waitForFinished();
    m_streamer.wait();
}

} // namespace viewfit
