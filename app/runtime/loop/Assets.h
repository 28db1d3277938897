#pragma once

#include "render/frame/DrawList.h"
#include "runtime/loop/SectorStreamer.h"
#include "scene/Floor.h"
#include "scene/Scene.h"
#include "scene/streaming/LodSet.h"

#include <QFuture>

namespace viewfit {

/// Makes LODs, floors and sectors, each on a worker, one of a kind at a time.
class Assets
{
public:
    explicit Assets(const Policy &policy) { setPolicy(policy); }

    /// Floors are dropped if it paints them another way.
    void setPolicy(const Policy &policy);
    /// The LODs of the scene before are let go unless they suit this one. Those that the GPU still holds come
    /// back with it.
    void setScene(std::shared_ptr<const Scene> scene);

    /// Takes in what the workers have finished, and returns whether there was any. `made` hears of each, with
    /// its start on the steady clock.
    bool collect(const std::function<void(const AssetMade &)> &made = {});
    /// Starts on what the decision lacks, and lets go of floors that it has left.
    void update(const Decision &decision);

    /// Returns the set with this cell, or else the nearest finer one. With neither, it returns none.
    LodSets lodsWithin(std::optional<double> cell) const;
    /// Returns a set for each cell. Until all are built it returns none, and asks for one.
    LodSets wholeLadder(const Ladder &cells);

    SectorStreamer &streamer() { return m_streamer; }
    /// Returns the floor at this scale, else the nearest finer one, else the finest, or null if none exists.
    std::shared_ptr<const Floor> floor(double scale) const;
    /// The coarsest comes first.
    const std::vector<std::shared_ptr<const Floor>> &floors() const { return m_floors; }

    bool isBuildingLods() const { return m_lodJob.has_value(); }
    bool isBusy() const { return m_lodJob || m_floorJob || m_streamer.isBusy(); }
    /// Blocks until the next collect() has all the work in hand to take in.
    void wait();

private:
    void buildLods(double cell);
    bool hasLods(double cell) const { return std::ranges::count(m_lods, cell, &LodSet::cell) > 0; }
    void updateFloors(const Plan &plan);

    double m_texelsPerUnit = 0;
    double m_keptFloorScale = 0;
    std::shared_ptr<const Scene> m_scene;
    std::set<LodSource> m_sources;
    LodSets m_lods;
    std::vector<std::shared_ptr<const Floor>> m_floors;
    SectorStreamer m_streamer;

    struct FormerLod
    {
        std::weak_ptr<const Mesh> full;
        float scale = 1;
        const Clip *clip = nullptr;
        std::weak_ptr<const Mesh> lod;
    };
    std::vector<FormerLod> m_formerLods;

    template <typename Asset>
    using Job = std::optional<QFuture<std::pair<std::shared_ptr<const Asset>, AssetMade>>>;

    Job<LodSet> m_lodJob;
    Job<Floor> m_floorJob;
};

} // namespace viewfit
