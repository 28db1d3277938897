#include "render/frame/LightGrid.h"

#include <cmath>
#include <numbers>

namespace viewfit {

namespace {

/// Holds a light where it stands in one frame.
struct Shining
{
    const PlacedLight *source;
    QVector3D position;
    QVector3D ahead;
    Bounds reach; ///< It lies within the receivers.

    const Light &light() const { return *source->light; }

    bool reaches(const Bounds &cell) const
    {
        if (light().kind == Light::Kind::Directional)
            return true;
        if (light().range > 0
            && (cell.nearestTo(position) - position).lengthSquared() > light().range * light().range)
            return false;
        if (light().kind == Light::Kind::Point)
            return true;
        const QVector3D away = cell.center() - position;
        const float radius = cell.size().length() / 2;
        const float along = QVector3D::dotProduct(away, ahead);
        return along > -radius
               && std::cos(light().outerRadians) * (away - along * ahead).length()
                          - std::sin(light().outerRadians) * along
                      <= radius;
    }

    PackedLight packed() const
    {
        const QVector3D color = light().color * light().intensity * std::numbers::inv_pi_v<float>;
        if (light().kind == Light::Kind::Directional)
            return {QVector4D(-ahead, 0), QVector4D(color, 0)};
        const float outer = std::cos(light().outerRadians);
        return {QVector4D(position, light().range > 0 ? 1 / (light().range * light().range) : 0),
                QVector4D(color, light().kind == Light::Kind::Spot ? 2 : 1),
                -QVector4D(ahead, outer) / std::max(std::cos(light().innerRadians) - outer, 1e-4F)};
    }
};

std::vector<Shining> lightsInView(std::span<const PlacedLight> lights, const Camera &camera,
                                  const Bounds &receivers, double seconds)
{
    const Frustum view(camera.viewProjection());
    std::vector<Shining> shining;
    for (const PlacedLight &source : lights) {
        const Affine place = source.track.at(seconds);
        Shining one{&source, place.column(3), -unitVector(place.column(2)), receivers};
        if (const float range = one.light().range;
            range > 0 && one.light().kind != Light::Kind::Directional) {
            if (receivers.nearestTo(one.position).distanceToPoint(one.position) > range)
                continue;
            const QVector3D corner(range, range, range);
            one.reach = {receivers.nearestTo(one.position - corner),
                         receivers.nearestTo(one.position + corner)};
        }
        if (one.light().intensity > 0 && std::isfinite(one.position.lengthSquared())
            && view.mayShow(one.reach))
            shining.push_back(one);
    }
    if (shining.size() > Environment::MostLights) {
        std::ranges::stable_sort(shining, std::greater(), [&](const Shining &one) {
            return one.light().intensity
                   / (one.light().kind == Light::Kind::Directional
                          ? 1
                          : 1 + (one.position - camera.position).lengthSquared());
        });
        shining.resize(Environment::MostLights);
    }
    return shining;
}

/// Returns how many cells, each about a cube, span each side.
std::array<int, 3> cellsAcross(QVector3D size)
{
    std::array cells{1, 1, 1};
    for (;;) {
        const std::size_t longest = std::ranges::max({0U, 1U, 2U}, {}, [&](std::size_t axis) {
            return size[static_cast<int>(axis)] / static_cast<float>(cells[axis]);
        });
        if (cells[0] * cells[1] * cells[2] / cells[longest] * (cells[longest] + 1) > LightGrid::MostCells)
            return cells;
        ++cells[longest];
    }
}

std::array<int, 3> cellAt(const LightGrid &grid, QVector3D point)
{
    const QVector3D place = (point - grid.corner) * grid.cellsPerUnit;
    const auto along = [&](std::size_t axis) {
        return static_cast<int>(
            std::clamp(place[static_cast<int>(axis)], 0.0F, static_cast<float>(grid.cells[axis] - 1)));
    };
    return {along(0), along(1), along(2)};
}

std::size_t firstWordOf(const LightGrid &grid, const std::array<int, 3> &cell)
{
    return static_cast<std::size_t>((cell[2] * grid.cells[1] + cell[1]) * grid.cells[0] + cell[0])
           * grid.wordsPerCell();
}

void mark(LightGrid &grid, const Shining &light, std::size_t index)
{
    const QVector3D cellSize = QVector3D(1, 1, 1) / grid.cellsPerUnit;
    const auto bit = static_cast<float>(1U << index % LightGrid::BitsPerWord);
    const std::array first = cellAt(grid, light.reach.min);
    const std::array last = cellAt(grid, light.reach.max);
    for (int z = first[2]; z <= last[2]; ++z) {
        for (int y = first[1]; y <= last[1]; ++y) {
            for (int x = first[0]; x <= last[0]; ++x) {
                const QVector3D low =
                    grid.corner
                    + cellSize
                          * QVector3D(static_cast<float>(x), static_cast<float>(y), static_cast<float>(z));
                if (light.reaches({low, low + cellSize}))
                    grid.words[firstWordOf(grid, {x, y, z}) + index / LightGrid::BitsPerWord] += bit;
            }
        }
    }
}

} // namespace

LightGrid LightGrid::of(std::span<const PlacedLight> lights, const Camera &camera, const Bounds &receivers,
                        double seconds)
{
    const std::vector<Shining> shining =
        receivers.isEmpty() ? std::vector<Shining>() : lightsInView(lights, camera, receivers, seconds);
    LightGrid grid;
    if (shining.empty())
        return grid;
    Bounds lit;
    for (const Shining &light : shining) {
        grid.lights.push_back(light.packed());
        grid.sources.push_back(light.source);
        lit.add(light.reach);
    }
    // The margin gives a flat scene some height.
    lit = lit.grown(lit.size().length() / 100 + 1e-3F);
    grid.corner = lit.min;
    grid.cells = cellsAcross(lit.size());
    grid.cellsPerUnit = QVector3D(static_cast<float>(grid.cells[0]), static_cast<float>(grid.cells[1]),
                                  static_cast<float>(grid.cells[2]))
                        / lit.size();
    grid.words.resize(firstWordOf(grid, {0, 0, grid.cells[2]}));
    for (std::size_t index = 0; index < shining.size(); ++index)
        mark(grid, shining[index], index);
    return grid;
}

double LightGrid::shareOf(int index) const
{
    int reached = 0;
    for (std::size_t word = index / BitsPerWord; word < words.size(); word += wordsPerCell())
        reached += static_cast<int>(words[word]) >> index % BitsPerWord & 1;
    return 1.0 * reached / (cells[0] * cells[1] * cells[2]);
}

} // namespace viewfit
