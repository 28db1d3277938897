#include "scene/streaming/Sector.h"

namespace viewfit {

float SectorSource::distanceTo(int id, QVector3D point) const
{
    const auto edge = [this](int index) {
        return m_side * (static_cast<float>(index) - static_cast<float>(m_across) / 2);
    };
    const QVector3D corner(edge(id % m_across), 0, edge(id / m_across));
    return Bounds{corner, corner + QVector3D(m_side, 0, m_side)}.groundDistanceTo(point);
}

std::vector<int> SectorSource::around(QVector3D point, float radius) const
{
    const auto indexAt = [this](float units) {
        const auto across = static_cast<float>(m_across);
        return static_cast<int>(std::clamp(units / m_side + across / 2, 0.0F, across - 1));
    };
    std::vector<int> ids;
    for (int row = indexAt(point.z() - radius); row <= indexAt(point.z() + radius); ++row) {
        for (int column = indexAt(point.x() - radius); column <= indexAt(point.x() + radius); ++column) {
            if (distanceTo(row * m_across + column, point) <= radius)
                ids.push_back(row * m_across + column);
        }
    }
    std::ranges::stable_sort(ids, {}, [&](int id) { return distanceTo(id, point); });
    return ids;
}

std::shared_ptr<const Sector> SectorSource::find(int id) const
{
    const std::scoped_lock lock(m_mutex);
    return m_alive[static_cast<std::size_t>(id)].lock();
}

std::shared_ptr<const Sector> SectorSource::get(int id) const
{
    if (auto alive = find(id))
        return alive;
    auto built = std::make_shared<Sector>(m_build(id % m_across, id / m_across));
    built->id = id;
    const std::scoped_lock lock(m_mutex);
    auto &alive = m_alive[static_cast<std::size_t>(id)];
    if (auto sooner = alive.lock())
        return sooner;
    alive = built;
    return built;
}

} // namespace viewfit
