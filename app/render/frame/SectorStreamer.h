#pragma once

#include "planner/run/RunEvent.h"
#include "scene/Scene.h"

#include <QFuture>

namespace viewfit {

/// What a frame has of a world's sectors.
struct SectorView
{
    Sectors drawn; ///< In the order of their ids.
    Sectors held;  ///< All that are built, for the GPU to keep and to upload ahead. The nearest is first.
    std::vector<int> missing; ///< Within the draw distance, but not yet built and uploaded.
    int queued = 0;
    int unbuilt = 0; ///< Outside the window.

    /// Builds at once what a frame shows, but for those that were `missing` from it.
    static SectorView of(const Scene &scene, QVector3D focus, float drawDistance, std::vector<int> missing);
};

/// Keeps the sectors round the camera built, with a margin beyond the draw distance. A worker builds the
/// nearest first.
class SectorStreamer
{
public:
    void setScene(std::shared_ptr<const Scene> scene);
    /// Queues again only after a meaningful move. A frame that `cannotWait` draws what has yet to be
    /// uploaded.
    SectorView follow(QVector3D focus, float drawDistance, Milliseconds buildBudget, bool cannotWait);
    void noteUploaded(std::span<const int> ids);

    /// Returns whether the worker had finished any.
    bool collect(const std::function<void(const AssetMade &)> &made);
    bool isBusy() const { return m_job.has_value(); }
    void wait();

private:
    struct Slot
    {
        int id = 0;
        std::shared_ptr<const Sector> sector; ///< Null until it is built.
        bool uploaded = false;
    };

    void requeue(const SectorSource &source, QVector3D focus, float radius);
    void startBuilding(Milliseconds budget);

    std::shared_ptr<const Scene> m_scene;
    std::vector<Slot> m_slots;                              ///< The nearest first.
    std::optional<std::pair<QVector3D, float>> m_queuedFor; ///< The focus, and the radius.
    std::optional<QFuture<std::pair<Sectors, AssetMade>>> m_job;
};

} // namespace viewfit
