#include "asset/geometry/Folds.h"

#include <algorithm>

namespace viewfit {
namespace {

/// The faces of a fold lie within this cosine of their mean. A simplifier then sees less than a quarter of
/// the error at its edge. The web package has the same.
constexpr float FoldCosine = 0.97F;

/// Stands for one triangle's side of an edge.
struct Wing
{
    std::pair<std::uint32_t, std::uint32_t> ends;
    QVector3D inward;
};

std::vector<Wing> sortedWings(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices,
                              std::span<const std::uint32_t> corners)
{
    std::vector<Wing> wings;
    wings.reserve(indices.size());
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const auto at = [&](std::size_t step) { return indices[i - i % 3 + (i + step) % 3]; };
        const QVector3D along = vertices[at(1)].position - vertices[at(0)].position;
        const QVector3D normal =
            QVector3D::crossProduct(along, vertices[at(2)].position - vertices[at(0)].position);
        if (!normal.isNull())
            wings.push_back({std::minmax(corners[at(0)], corners[at(1)]),
                             unitVector(QVector3D::crossProduct(unitVector(normal), along))});
    }
    std::ranges::sort(wings, {}, &Wing::ends);
    return wings;
}

} // namespace

std::vector<bool> foldVertices(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices)
{
    const std::vector<std::uint32_t> corners = sharedCorners(vertices);
    const std::vector<Wing> wings = sortedWings(vertices, indices, corners);

    std::vector<bool> foldCorners(corners.size());
    for (auto wing = wings.begin(); wing != wings.end();) {
        const auto ends = wing->ends;
        QVector3D sum;
        float count = 0;
        for (; wing != wings.end() && wing->ends == ends; ++wing, ++count)
            sum += wing->inward;
        if (count > 1 && sum.length() > FoldCosine * count)
            foldCorners[ends.first] = foldCorners[ends.second] = true;
    }

    std::vector<bool> folds;
    folds.reserve(corners.size());
    for (const std::uint32_t corner : corners)
        folds.push_back(foldCorners[corner]);
    return folds;
}

} // namespace viewfit
