#include "scene/Floor.h"

#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

std::uint32_t hash(std::uint32_t x, std::uint32_t y, std::uint32_t seed)
{
    std::uint32_t bits = x * 0x9E3779B1U ^ y * 0x85EBCA77U ^ seed * 0xC2B2AE3DU;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    return (bits ^ (bits >> 13U)) * 0x297A2D39U;
}

/// Returns a value from -1 to 1.
float noiseAt(std::size_t x, std::size_t y, std::uint32_t seed)
{
    return static_cast<float>(hash(static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y), seed) >> 8U)
               / (1U << 23U)
           - 1;
}

/// Makes value noise on a lattice that is fixed in the world, so that it does not depend on the image's size.
class Octave
{
public:
    enum class Kind : std::uint8_t {
        Cloud,
        Pores, ///< Pores darken a few lattice points and leave the rest alone.
    };

    Octave(float cellsPerUnit, float shades, Kind kind, QSize image)
        : m_cellsPerUnit(cellsPerUnit),
          m_kind(kind),
          m_height(image.height()),
          m_lattice(static_cast<std::size_t>(Floor::Width * cellsPerUnit) + 2)
    {
        // Detail finer than a texel averages away, as it would in a scaled-down photograph.
        m_shades = shades * std::min(1.0F, static_cast<float>(image.width()) / Floor::Width / cellsPerUnit);
        m_columns.reserve(static_cast<std::size_t>(image.width()));
        for (int x = 0; x < image.width(); ++x)
            m_columns.push_back(locate(x, image.width(), Floor::Width));
    }

    void addRow(int y, std::vector<float> &row)
    {
        const Place place = locate(y, m_height, Floor::Depth);
        for (std::size_t x = 0; x < m_lattice.size(); ++x)
            m_lattice[x] =
                m_shades
                * (valueAt(x, place.cell) * (1 - place.blend) + valueAt(x, place.cell + 1) * place.blend);
        for (std::size_t x = 0; x < row.size(); ++x) {
            const auto [cell, blend] = m_columns[x];
            row[x] += m_lattice[cell] + (m_lattice[cell + 1] - m_lattice[cell]) * blend;
        }
    }

private:
    struct Place
    {
        std::size_t cell;
        float blend;
    };

    Place locate(int texel, int texels, float units) const
    {
        const float position =
            (static_cast<float>(texel) + 0.5F) / static_cast<float>(texels) * units * m_cellsPerUnit;
        const float t = position - std::floor(position);
        return {static_cast<std::size_t>(position), t * t * (3 - 2 * t)};
    }

    float valueAt(std::size_t x, std::size_t y) const
    {
        const float noise = noiseAt(x, y, static_cast<std::uint32_t>(100 * m_cellsPerUnit));
        return m_kind == Kind::Cloud ? noise : std::min(0.0F, (noise + 0.99F) * 100);
    }

    float m_cellsPerUnit;
    float m_shades;
    Kind m_kind;
    int m_height;
    std::vector<float> m_lattice;
    std::vector<Place> m_columns;
};

void pourConcrete(QImage &image)
{
    using enum Octave::Kind;
    std::array octaves{
        Octave(0.23F, 6, Cloud, image.size()),   Octave(0.9F, 4, Cloud, image.size()),
        Octave(4.3F, 2.5F, Cloud, image.size()), Octave(37, 5, Cloud, image.size()),
        Octave(21, 40, Pores, image.size()),
    };
    std::vector<float> row(static_cast<std::size_t>(image.width()));
    for (int y = 0; y < image.height(); ++y) {
        std::ranges::fill(row, Floor::ConcreteShade + 0.5F);
        for (Octave &octave : octaves)
            octave.addRow(y, row);
        std::ranges::transform(row, image.scanLine(y), [](float shade) { return static_cast<uchar>(shade); });
    }
}

} // namespace

Floor paintFloor(double scale, double texelsPerUnit)
{
    const auto start = std::chrono::steady_clock::now();
    QImage shades(Floor::sizeAt(scale * texelsPerUnit), QImage::Format_Grayscale8);
    pourConcrete(shades);

    QPainter painter(&shades);
    QSvgRenderer(u":/viewfit/floor.svg"_s).render(&painter, shades.rect());
    painter.end();
    return {scale, shades, std::chrono::steady_clock::now() - start};
}

const std::shared_ptr<const Renderable> &floorSlab()
{
    struct Face
    {
        std::array<int, 4> corners; ///< They are those of the bounds, counter-clockwise from outside.
        float light;
    };
    static const auto slab = [] {
        Mesh mesh{.submeshes = {{.indexCount = 30}}};
        for (const Face &face : {Face{{6, 7, 3, 2}, 1}, Face{{4, 5, 7, 6}, 0.6F}, Face{{0, 4, 6, 2}, 0.5F},
                                 Face{{5, 1, 3, 7}, 0.28F}, Face{{1, 0, 2, 3}, 0.28F}}) {
            for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + corner);
            for (const int index : face.corners) {
                const QVector3D corner = Floor::bounds().corner(index);
                // The concrete of the rim folds down over the sides.
                const QVector2D size(Floor::Width, Floor::Depth);
                const QVector2D inset = QVector2D(corner.x(), corner.z())
                                        * (QVector2D(1, 1) + 2 * corner.y() * QVector2D(1, 1) / size);
                mesh.vertices.push_back(
                    {.position = corner,
                     .uvs = {inset / size + QVector2D(0.5F, 0.5F)},
                     .color = PackedColor::from({face.light, face.light, face.light, 1})});
            }
        }
        ModelAsset asset{.model = {.materials = {{.castsShadow = false, .isFloor = true}}}};
        return std::make_shared<const Renderable>(
            Renderable::rigid(std::make_shared<const ModelAsset>(std::move(asset)), std::move(mesh)));
    }();
    return slab;
}

} // namespace viewfit
