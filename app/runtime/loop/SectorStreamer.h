#pragma once

#include "planner/run/RunEvent.h"
#include "scene/Scene.h"
#include "scene/streaming/SectorView.h"

#include <QFuture>

namespace viewfit {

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
        std::shared_ptr<const Sector> sector; ///< It is null until it is built.
        bool uploaded = false;
    };

    void requeue(const SectorSource &source, QVector3D focus, float radius);
    void startBuilding(Milliseconds budget);

    std::shared_ptr<const Scene> m_scene;
    std::vector<Slot> m_slots;                              ///< The nearest comes first.
    std::optional<std::pair<QVector3D, float>> m_queuedFor; ///< It holds the focus and the radius.
    std::optional<QFuture<std::pair<Sectors, AssetMade>>> m_job;
};

} // namespace viewfit
