#include "runtime/loop/SectorStreamer.h"

#include "render/frame/FrameMeter.h"

#include <QtConcurrentRun>

namespace viewfit {

void SectorStreamer::setScene(std::shared_ptr<const Scene> scene)
{
    const auto before = std::exchange(m_scene, std::move(scene));
    if (before && before->source == m_scene->source)
        return;
    m_slots.clear();
    m_queuedFor.reset();
    m_job.reset();
}

void SectorStreamer::requeue(const SectorSource &source, QVector3D focus, float radius)
{
    m_queuedFor = {focus, radius};
    std::vector<Slot> wanted;
    for (const int id : source.around(focus, radius)) {
        const auto had = std::ranges::find(m_slots, id, &Slot::id);
        wanted.push_back(had != m_slots.end() ? *had : Slot{id, source.find(id)});
    }
    m_slots = std::move(wanted);
}

SectorView SectorStreamer::follow(QVector3D focus, float drawDistance, Milliseconds buildBudget,
                                  bool cannotWait)
{
    const SectorSource *source = m_scene->source.get();
    if (!source)
        return SectorView::of(*m_scene, focus, drawDistance, {});
    cannotWait |= !m_queuedFor;
    const float move = source->side() / 4;
    const float radius = !m_scene->uses(Optimization::Streaming)
                             ? Bounds::Far
                             : drawDistance + SectorView::Overhang + 3 * move;
    if (!m_queuedFor || m_queuedFor->second != radius || m_queuedFor->first.distanceToPoint(focus) > move)
        requeue(*source, focus, radius);
    startBuilding(buildBudget);

    SectorView view{.unbuilt = source->count() - static_cast<int>(m_slots.size())};
    for (Slot &slot : m_slots) {
        if (slot.sector)
            view.held.push_back(slot.sector);
        else
            ++view.queued;
        if (source->distanceTo(slot.id, focus) > drawDistance + SectorView::Overhang)
            continue;
        slot.uploaded |= slot.sector && cannotWait;
        if (slot.uploaded)
            view.drawn.push_back(slot.sector);
        else
            view.missing.push_back(slot.id);
    }
    std::ranges::sort(view.drawn, {}, &Sector::id);
    return view;
}

void SectorStreamer::startBuilding(Milliseconds budget)
{
    std::vector<int> queue;
    for (const Slot &slot : m_slots) {
        if (!slot.sector)
            queue.push_back(slot.id);
    }
    if (m_job || queue.empty())
        return;
    m_job = QtConcurrent::run([source = m_scene->source, queue, budget] {
        const Milliseconds start = steadyTime();
        Sectors built;
        do
            built.push_back(source->get(queue[built.size()]));
        while (built.size() < queue.size() && steadyTime() - start < budget);
        return std::pair(built, AssetMade{AssetMade::Kind::SectorBatch, static_cast<double>(built.size()),
                                          start, steadyTime() - start});
    });
}

bool SectorStreamer::collect(const std::function<void(const AssetMade &)> &made)
{
    if (!m_job || !m_job->isFinished())
        return false;
    const auto [built, making] = m_job->takeResult();
    m_job.reset();
    for (const auto &sector : built) {
        if (const auto slot = std::ranges::find(m_slots, sector->id, &Slot::id); slot != m_slots.end())
            slot->sector = sector;
    }
    if (made)
        made(making);
    return true;
}

void SectorStreamer::noteUploaded(std::span<const int> ids)
{
    for (Slot &slot : m_slots)
        slot.uploaded |= slot.sector && std::ranges::find(ids, slot.id) != ids.end();
}

void SectorStreamer::wait()
{
    if (m_job)
        m_job->waitForFinished();
}

} // namespace viewfit
