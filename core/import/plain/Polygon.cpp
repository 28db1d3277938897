#include "import/plain/Polygon.h"

namespace viewfit::foreign {

namespace {

/// Clipping ears takes the square of the corners or more, so a polygon with more than these becomes a fan.
constexpr std::size_t MostClipped = 256;

/// Returns the first corner from index 1 on that can be cut off, or 1 if none can.
std::size_t earOf(std::span<const Vertex> vertices, std::span<const std::uint32_t> corners)
{
    const auto at = [&](std::size_t corner) { return vertices[corners[corner % corners.size()]].position; };
    QVector3D normal;
    for (std::size_t i = 1; i + 1 < corners.size(); ++i)
        normal += QVector3D::crossProduct(at(i) - at(0), at(i + 1) - at(0));
    const auto turn = [&](QVector3D a, QVector3D b, QVector3D c) {
        return QVector3D::dotProduct(QVector3D::crossProduct(b - a, c - a), normal);
    };

    for (std::size_t tip = 1; tip <= corners.size(); ++tip) {
        const std::array ear{at(tip - 1), at(tip), at(tip + 1)};
        bool isEar = turn(ear[0], ear[1], ear[2]) > 0;
        for (std::size_t other = tip + 2; isEar && other + 1 < tip + corners.size(); ++other) {
            const QVector3D point = at(other);
            isEar = std::ranges::count(ear, point) > 0 || turn(ear[0], ear[1], point) < 0
                    || turn(ear[1], ear[2], point) < 0 || turn(ear[2], ear[0], point) < 0;
        }
        if (isEar)
            return tip % corners.size();
    }
    return 1;
}

} // namespace

void triangulate(std::span<const Vertex> vertices, std::vector<std::uint32_t> corners,
                 std::vector<std::uint32_t> &triangles)
{
    while (corners.size() > 3 && corners.size() <= MostClipped) {
        const std::size_t count = corners.size();
        const std::size_t tip = earOf(vertices, corners);
        triangles.insert(triangles.end(),
                         {corners[(tip + count - 1) % count], corners[tip], corners[(tip + 1) % count]});
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(tip));
    }
    for (std::size_t i = 1; i + 1 < corners.size(); ++i)
        triangles.insert(triangles.end(), {corners[0], corners[i], corners[i + 1]});
}

} // namespace viewfit::foreign
