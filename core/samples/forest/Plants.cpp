#include "samples/forest/Plants.h"

#include "samples/Noise.h"
#include "samples/Sculptor.h"

#include <numbers>

namespace viewfit::plants {
namespace {

constexpr float Pi = std::numbers::pi_v<float>;

Sculptor::Brush brushOf(MaterialIndex material, std::function<QVector4D(QVector3D)> pattern)
{
    return {material, 0, {{}}, std::move(pattern)};
}

Mesh meshOf(Sculptor &sculptor)
{
    Mesh mesh;
    for (const Primitive &primitive : sculptor.take()) {
        if (!primitive.indices.empty())
            mesh.append({primitive.material}, primitive.vertices, primitive.indices);
    }
    return mesh;
}

/// Adds a whorl of drooping boughs, dark underneath and pale at the tips.
void addWhorl(Sculptor &sculptor, int index, float base, float radius, float height)
{
    constexpr int Boughs = 11;
    const auto rim = [=](float u) {
        const auto lengthAt = [&](float column) {
            const int wrapped = (static_cast<int>(column) + 2 * Boughs) % (2 * Boughs);
            return wrapped % 2 == 0 ? 0.85F + 0.3F * hashed(wrapped, index) : 0.58F;
        };
        const float column = std::floor(u * 2 * Boughs);
        const float length = std::lerp(lengthAt(column), lengthAt(column + 1), u * 2 * Boughs - column);
        return around(u + 0.37F * static_cast<float>(index)) * radius * length
               + QVector3D(0, base - 0.45F * radius * (length - 0.6F), 0);
    };
    const auto needles = [=](QVector3D at) {
        return blend(0x1f4a34, 0x5f9a4c, ease(0.25F, 1.05F, std::hypot(at.x(), at.z()) / radius));
    };
    sculptor.surface(brushOf(Solid, needles), {2 * Boughs, 2}, [=](float u, float v) {
        const QVector3D edge = rim(u);
        const float out = (1 - v) * (1 - 0.35F * v) + 0.01F;
        return QVector3D(edge.x() * out, std::lerp(edge.y(), base + height, v), edge.z() * out);
    });
    const auto underside = [=](QVector3D at) { return needles(at) * QVector4D(0.8F, 0.8F, 0.8F, 1); };
    sculptor.surface(brushOf(Solid, underside), {2 * Boughs, 1}, [=](float u, float v) {
        const QVector3D heart(0, base + 0.3F * height, 0);
        return heart + (rim(u) - heart) * (0.01F + 0.99F * v);
    });
}

void addFoliage(Sculptor &sculptor, int index, QVector3D centre, float radius)
{
    const auto leaves = [=](QVector3D at) {
        return blend(0x5b8a35, 0xb9cf5a, ease(-1, 1, (at.y() - centre.y()) / radius));
    };
    sculptor.surface(brushOf(Solid, leaves), {12, 8}, [=](float u, float v) {
        const QVector3D out = around(u) * std::sin(Pi * v) - QVector3D(0, std::cos(Pi * v), 0);
        const float lump = 1 + 0.24F * rolling(3 * out.x() + out.y(), 3 * out.z() + 2 * out.y(), 1, index);
        return centre + out * QVector3D(1, 0.8F, 1) * radius * lump;
    });
}

} // namespace

std::vector<Material> materials()
{
    const Material solid{.metallic = 0, .tinted = true};
    Material leafy = solid;
    leafy.doubleSided = true;
    return {solid, leafy};
}

Mesh spruce()
{
    constexpr int Whorls = 8;
    Sculptor sculptor;
    const auto bark = [](QVector3D at) { return blend(0x4b5a33, 0x76533a, ease(0, 1.1F, at.y())); };
    sculptor.tube(
        brushOf(Solid, bark), {8, 8},
        Spline{{{0, -0.6F, 0}, 0.5F}, {{0, 0.7F, 0}, 0.27F}, {{0.05F, 4, 0}, 0.21F}, {{0, 11, 0}, 0.05F}});
    for (int whorl = 0; whorl < Whorls; ++whorl) {
        const float up = static_cast<float>(whorl) / (Whorls - 1);
        addWhorl(sculptor, whorl, 3.6F + 7.8F * up, std::lerp(2.2F, 0.55F, up), std::lerp(2.3F, 1.7F, up));
    }
    return meshOf(sculptor);
}

Mesh birch()
{
    constexpr int Clumps = 9;
    Sculptor sculptor;
    const auto bark = [](QVector3D at) {
        const float scar = rolling(9 * at.x() + 7 * at.z(), 5 * at.y(), 1, 3);
        return blend(0xe9e6dc, 0x4a4540, std::max(ease(0.35F, 0.7F, scar), 0.8F * ease(0.7F, 0, at.y())));
    };
    const Spline trunk{{{0, -0.6F, 0}, 0.24F},
                       {{0.08F, 2.5F, 0}, 0.15F},
                       {{-0.1F, 5.5F, 0.1F}, 0.12F},
                       {{0.1F, 9, 0}, 0.04F}};
    sculptor.tube(brushOf(Solid, bark), {7, 30}, trunk);
    for (int clump = 0; clump < Clumps; ++clump) {
        const float up = static_cast<float>(clump) / (Clumps - 1);
        const QVector3D centre = around(0.382F * static_cast<float>(clump)) * 1.5F * (1 - up * up)
                                 + QVector3D(0, 5.4F + 4 * up, 0);
        const QVector3D fork(0, centre.y() - 1.7F, 0);
        sculptor.tube(brushOf(Solid, bark), {4, 2},
                      Spline{{fork, 0.06F}, {(fork + centre) / 2, 0.045F}, {centre, 0.03F}});
        addFoliage(sculptor, clump, centre, 0.95F + 0.4F * hashed(clump, 1));
    }
    return meshOf(sculptor);
}

Mesh fern()
{
    constexpr int Fronds = 10;
    constexpr int Rows = 18;
    Sculptor sculptor;
    const auto green = [](QVector3D at) { return blend(0x2c5a26, 0x8cc152, ease(0.1F, 0.95F, at.length())); };
    for (int frond = 0; frond < Fronds; ++frond) {
        const float turn = 0.382F * static_cast<float>(frond);
        const float spread = 0.5F + 0.5F * static_cast<float>(frond) / Fronds;
        sculptor.surface(brushOf(Leafy, green), {2, Rows}, [=](float u, float v) {
            const float leaflet = std::lround(v * Rows) % 2 == 1 ? 1 : 0.25F;
            const float side = (1 - 2 * u) * leaflet
                               * (0.004F + 0.17F * std::sin(Pi * std::pow(std::clamp(v, 0.0F, 1.0F), 0.75F)));
            const float height = (1.25F - 0.6F * spread) * v * (2 - 1.45F * v) - 0.25F * std::abs(side);
            return around(turn) * spread * v + around(turn + 0.25F) * side + QVector3D(0, height, 0);
        });
    }
    return meshOf(sculptor);
}

} // namespace viewfit::plants
