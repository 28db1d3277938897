#include "scene/World.h"

#include "asset/geometry/MeshLod.h"

namespace viewfit {

Prop Prop::of(Mesh mesh)
{
    Prop prop;
    for (const Vertex &vertex : mesh.vertices)
        prop.bounds.add(vertex.position);
    prop.lods = {std::make_shared<const Mesh>(std::move(mesh))};
    return prop;
}

void Prop::addLods(const Model &materials)
{
    constexpr double FinestCell = 0.024;
    constexpr double Stride = 1.7;
    constexpr std::int64_t LeastTriangles = 24;
    const ModelAsset rigid{.model = {.materials = materials.materials, .textures = materials.textures},
                           .bones = {{}},
                           .restBounds = bounds};
    for (int step = 0; lods.back()->triangles() > LeastTriangles; ++step) {
        const double cell = FinestCell * std::pow(Stride, step);
        if (cell > std::min(bounds.size().length() / 4.0, 4.0))
            break;
        Mesh level = buildMeshLod(rigid, *lods.front(), 1, cell);
        level.patchwork.reset();
        if (level.triangles() > 0 && 3 * level.triangles() <= 2 * lods.back()->triangles())
            lods.push_back(std::make_shared<const Mesh>(std::move(level)));
    }
}

std::size_t Prop::lodWithin(float cell) const
{
    std::size_t level = 0;
    while (level + 1 < lods.size() && lods[level + 1]->cell <= cell)
        ++level;
    return level;
}

Placement::Placement(const Prop &placed, const Affine &where, QVector4D color)
    : prop(&placed),
      placement(where),
      tint(color),
      bounds(placed.bounds.mapped(where)),
      scale(std::max({where.column(0).length(), where.column(1).length(), where.column(2).length()}))
{
    bounds = bounds.grown(placed.sway * bounds.size().y());
}

void Sector::add(const Placement &copy)
{
    copies.push_back(copy);
    bounds.add(copy.bounds);
}

float SectorSource::distanceTo(int id, QVector3D point) const
{
    const auto edge = [this](int index) {
        return m_side * (static_cast<float>(index) - static_cast<float>(m_across) / 2);
    };
    const QVector3D corner(edge(id % m_across), 0, edge(id / m_across));
    return Bounds{corner, corner + QVector3D(m_side, 0, m_side)}.levelDistanceTo(point);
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
