#pragma once

#include "render/frame/Poses.h"
#include "render/frame/SectorStreamer.h"
#include "scene/Floor.h"
#include "scene/Scene.h"

#include <QFuture>

namespace viewfit {

/// Mesh levels, floors and sectors, each made on a worker, one of a kind at a time.
class Assets
{
public:
    explicit Assets(const Policy &policy) { setPolicy(policy); }

    /// Floors are dropped if it paints them another way.
    void setPolicy(const Policy &policy);
    /// Levels of the scene before are let go unless they suit this one. Those that the GPU still holds come
    /// back with it.
    void setScene(std::shared_ptr<const Scene> scene);

    /// Takes in what the workers have finished, and returns whether there was any. `made` hears of each, with
    /// its start on the steady clock.
    bool collect(const std::function<void(const AssetMade &)> &made = {});
    /// Starts on what the decision lacks, and lets go of floors that it has left.
    void update(const Decision &decision);

    /// The level with this cell, else the nearest finer one.
    std::shared_ptr<const Mesh> mesh(std::optional<double> cell) const;
    /// The full mesh and a level for each cell, the finest first. Until all are built it is empty, and asks
    /// for one.
    MeshLods wholeLadder(const Ladder &cells);
    SectorStreamer &window() { return m_window; }
    /// The floor at this scale, else the nearest finer one, else the finest. Null before the first.
    std::shared_ptr<const Floor> floor(double scale) const;
    /// Coarsest first.
    const std::vector<std::shared_ptr<const Floor>> &floors() const { return m_floors; }

    bool isBusy() const { return m_levelJob || m_floorJob || m_window.isBusy(); }
    /// Blocks until the next collect() has all the work in hand to take in.
    void wait();

private:
    void buildLevel(double cell);
    void updateLevels(const Decision &decision);
    void updateFloors(const Plan &plan);

    double m_texelsPerUnit = 0;
    double m_keptFloorScale = 0;
    std::shared_ptr<const Scene> m_scene;
    std::vector<std::shared_ptr<const Mesh>> m_lods; ///< Finest first.
    std::vector<std::shared_ptr<const Floor>> m_floors;
    SectorStreamer m_window;

    struct FormerLevel
    {
        std::weak_ptr<const Mesh> full;
        float scale = 1;
        const Clip *clip = nullptr;
        std::weak_ptr<const Mesh> level;
    };
    std::vector<FormerLevel> m_formerLevels;

    template <typename Asset>
    using Job = std::optional<QFuture<std::pair<std::shared_ptr<const Asset>, AssetMade>>>;

    Job<Mesh> m_levelJob;
    Job<Floor> m_floorJob;
};

} // namespace viewfit
