#include "samples/forest/Forest.h"

#include "samples/Noise.h"
#include "samples/Sculptor.h"
#include "samples/forest/Plants.h"
#include "scene/staging/Level.h"

namespace viewfit {
namespace {

constexpr int PlotsAcross = 9;
constexpr int PlotSide = 32;
constexpr float ForestSide = PlotsAcross * PlotSide;
constexpr int Trees = 4000;
constexpr int Ferns = 16'000;

float forestGround(float x, float z)
{
    return 3.5F * rolling(x, z, 55, 1) + 0.9F * rolling(x, z, 15, 2) + 0.12F * rolling(x, z, 3, 3);
}

/// The trail winds through the origin, the way that the home view looks.
float fromTrail(float x, float z)
{
    const float along = -0.342F * x - 0.94F * z;
    return std::abs(0.94F * x - 0.342F * z - 3 * (1 - std::cos(along / 9)) * std::sin(along / 21));
}

/// Above 0 the trees stand thick, and below it lie glades. One lets the sun onto the home view.
float thicket(float x, float z)
{
    return std::lerp(rolling(x, z, 26, 4) + 0.35F, 0.5F, ease(70, 30, std::hypot(x, z)))
           - 1.2F * ease(14, 5, std::hypot(x + 7, z + 4));
}

Mesh groundOf(QVector3D corner)
{
    const auto soil = [](QVector3D at) {
        const float patchy = rolling(at.x(), at.z(), 5, 5) + 0.5F * rolling(at.x(), at.z(), 1.4F, 6);
        const QVector4D moss = blend(0x587a3c, 0x86a152, ease(-1, 1, patchy));
        const QVector4D litter = blend(0x655638, 0x587038, ease(-0.6F, 0.6F, patchy));
        const QVector4D floor = moss + (litter - moss) * ease(-0.1F, 0.8F, thicket(at.x(), at.z()));
        return floor
               + (linearColor(0xb99d70) - floor)
                     * ease(1.5F, 0.5F, fromTrail(at.x(), at.z()) + 0.25F * patchy);
    };
    constexpr int Steps = 40;
    constexpr std::uint32_t Row = Steps + 1;
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t i = 0; i < Row * Row; ++i) {
        const std::uint32_t row = i / Row;
        const float x = corner.x() + static_cast<float>(i % Row * PlotSide) / Steps;
        const float z = corner.z() + static_cast<float>(row * PlotSide) / Steps;
        const QVector3D at(x, forestGround(x, z), z);
        const QVector3D slope(forestGround(x - 0.5F, z) - forestGround(x + 0.5F, z), 1,
                              forestGround(x, z - 0.5F) - forestGround(x, z + 0.5F));
        vertices.push_back(
            {.position = at, .normal = slope.normalized(), .color = PackedColor::from(soil(at))});
        if (i % Row < Steps && row < Steps)
            indices.insert(indices.end(), {i, i + Row, i + 1, i + 1, i + Row, i + Row + 1});
    }
    Mesh mesh;
    mesh.append({.material = plants::Solid, .sealed = true}, vertices, indices);
    return mesh;
}

/// Tries places that spread evenly, until so many have been taken. `grow` is given a seed and a place.
void sow(int count, int seed, const std::function<bool(int, QVector3D)> &grow)
{
    constexpr double Plastic = 1.324717957244746;
    for (int tried = 0, grown = 0; grown < count; ++tried) {
        const auto along = [&](double step, int salt) {
            const double share = std::fmod(0.3 * seed + tried * step, 1.0);
            return (static_cast<float>(share) - 0.5F) * (ForestSide - 4) + 2 * hashed(tried, salt, seed) - 1;
        };
        const float x = along(1 / Plastic, 1);
        const float z = along(1 / (Plastic * Plastic), 2);
        grown += grow(tried, {x, forestGround(x, z), z}) ? 1 : 0;
    }
}

} // namespace

void growForest(Scene &scene)
{
    const auto species = [&](Mesh mesh, float sway, float reach) -> const Renderable & {
        Renderable plant = Renderable::rigid(scene.asset, std::move(mesh));
        plant.addLods();
        plant.sway = sway;
        plant.reach = reach;
        return scene.add(std::move(plant));
    };
    const Renderable &spruce = species(plants::spruce(), 0.01F, 1);
    const Renderable &birch = species(plants::birch(), 0.018F, 1);
    const Renderable &fern = species(plants::fern(), 0.06F, 0.45F);

    std::vector<Sector> plots(std::size_t{PlotsAcross} * PlotsAcross);
    const auto plant = [&](const Renderable &kind, int seed, QVector3D at, float size, QVector4D tint) {
        const auto plot = [](float units) {
            return static_cast<std::size_t>((units + ForestSide / 2) / PlotSide);
        };
        const QQuaternion turn =
            QQuaternion::fromEulerAngles(5 * hashed(seed, 3) - 2.5F, 360 * hashed(seed, 4), 0);
        plots[plot(at.z()) * PlotsAcross + plot(at.x())].add(
            Instance::rigid(kind, Affine::from({at, turn, {size, size, size}}), tint));
        return true;
    };
    sow(Trees, 1, [&](int seed, QVector3D at) {
        const float thick = thicket(at.x(), at.z());
        if (fromTrail(at.x(), at.z()) < 2.6F || hashed(seed, 5) > thick + 0.45F)
            return false;
        const float size = 0.75F + 0.55F * hashed(seed, 6);
        if (hashed(seed, 7) > 0.75F - thick)
            return plant(spruce, seed, at, size, blend(0xd6e6f0, 0xfffbd8, hashed(seed, 8)));
        return plant(birch, seed, at, size, blend(0xe6ffe6, 0xffe2c0, ease(0.4F, 1, hashed(seed, 8))));
    });
    sow(Ferns, 2, [&](int seed, QVector3D at) {
        return fromTrail(at.x(), at.z()) > 1.7F
               && hashed(seed, 9)
                      < 0.35F + 0.8F * rolling(at.x(), at.z(), 8, 7) + ease(7, 3, fromTrail(at.x(), at.z()))
               && plant(fern, seed, at, 0.7F + 0.75F * hashed(seed, 10),
                        blend(0xd0f0e0, 0xfff4b8, hashed(seed, 11)));
    });

    for (int id = 0; id < std::ssize(plots); ++id) {
        Sector &plot = plots[static_cast<std::size_t>(id)];
        const auto edge = [](int index) { return static_cast<float>(index * PlotSide) - ForestSide / 2; };
        plot.id = id;
        plot.own = {std::make_shared<const Renderable>(
            Renderable::rigid(scene.asset, groundOf({edge(id % PlotsAcross), 0, edge(id / PlotsAcross)})))};
        plot.add(Instance::rigid(*plot.own.front(), {}));
        scene.add(std::move(plot));
    }
    scene.environment.backdrop = 0xb9d0cf;
    scene.environment.farSunlight = 0.6F;
    frameWorld(scene, CameraKind::Walk);
    scene.rig.ground = forestGround;
}

std::vector<Material> forestMaterials()
{
    return plants::materials();
}

} // namespace viewfit
