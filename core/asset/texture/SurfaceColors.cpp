#include "asset/texture/SurfaceColors.h"

#include <algorithm>
#include <cmath>

namespace viewfit {
namespace {

int texelOf(float coordinate, Sampling::Wrap wrap, int size)
{
    if (!std::isfinite(coordinate))
        return 0;
    if (wrap == Sampling::Wrap::Repeat)
        coordinate -= std::floor(coordinate);
    else if (wrap == Sampling::Wrap::Mirror)
        coordinate = std::abs(std::remainder(coordinate, 2.0F));
    return std::min(size - 1,
                    static_cast<int>(std::clamp(coordinate, 0.0F, 1.0F) * static_cast<float>(size)));
}

/// Returns the largest difference in a channel, in steps that look about even.
int difference(QVector4D a, QVector4D b)
{
    const auto first = PackedColor::from(a).bytes;
    const auto second = PackedColor::from(b).bytes;
    return std::max(
        {std::abs(first[0] - second[0]), std::abs(first[1] - second[1]), std::abs(first[2] - second[2])});
}

} // namespace

QVector4D TextureColors::at(QVector2D uv) const
{
    return linearColor(m_image.pixel(texelOf(uv.x(), m_sampling.wrapU, m_image.width()),
                                     texelOf(uv.y(), m_sampling.wrapV, m_image.height())));
}

bool usesAsPalette(const Primitive &triangles, const Map &map, const TextureColors &colors)
{
    const auto &vertices = triangles.vertices;
    const auto &indices = triangles.indices;
    constexpr int VisibleDifference = 16;
    constexpr double MostWrongArea = 0.005;
    // This many samples catch a pattern on a model of a few large triangles.
    constexpr std::size_t LeastSamples = 20'000;
    const std::size_t samplesEach = std::max<std::size_t>(2, 3 * LeastSamples / indices.size());

    double area = 0;
    double wrongArea = 0;
    QVector2D scatter;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const Vertex &a = vertices[indices[i]];
        const Vertex &b = vertices[indices[i + 1]];
        const Vertex &c = vertices[indices[i + 2]];
        const std::array uvs{map.place(a.uvs), map.place(b.uvs), map.place(c.uvs)};
        const std::array corners{colors.at(uvs[0]), colors.at(uvs[1]), colors.at(uvs[2])};
        const double weight =
            QVector3D::crossProduct(b.position - a.position, c.position - a.position).length();
        for (std::size_t sample = 0; sample < samplesEach; ++sample) {
            // Irrational steps cover the triangle evenly.
            scatter = {std::fmod(scatter.x() + 0.7548777F, 1.0F), std::fmod(scatter.y() + 0.5698403F, 1.0F)};
            const QVector2D at = scatter.x() + scatter.y() > 1 ? QVector2D(1, 1) - scatter : scatter;
            const float rest = 1 - at.x() - at.y();
            const QVector4D painted = colors.at(rest * uvs[0] + at.x() * uvs[1] + at.y() * uvs[2]);
            const QVector4D blended = rest * corners[0] + at.x() * corners[1] + at.y() * corners[2];
            area += weight;
            wrongArea += difference(painted, blended) > VisibleDifference ? weight : 0;
        }
    }
    return wrongArea <= MostWrongArea * area;
}

} // namespace viewfit
