#include "asset/geometry/DrawOrder.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace viewfit {
namespace {

constexpr std::size_t MostLayers = 8;
/// A vertex is transformed once for each layer that uses it. Layers may add this share to that work.
constexpr double MostRepeats = 0.5;

std::vector<std::uint32_t> sortedByHeight(std::span<const std::uint32_t> indices,
                                          std::span<const float> heights)
{
    std::vector<std::pair<float, std::size_t>> triangles;
    triangles.reserve(indices.size() / 3);
    for (std::size_t i = 0; i < indices.size(); i += 3)
        triangles.emplace_back(-heights[indices[i]] - heights[indices[i + 1]] - heights[indices[i + 2]], i);
    std::ranges::stable_sort(triangles, {}, [](const auto &triangle) { return triangle.first; });

    std::vector<std::uint32_t> sorted;
    sorted.reserve(indices.size());
    for (const auto &[depth, first] : triangles)
        std::ranges::copy(indices.subspan(first, 3), std::back_inserter(sorted));
    return sorted;
}

/// The layers have equally many triangles.
std::span<std::uint32_t> layerOf(std::span<std::uint32_t> indices, std::size_t layer, std::size_t layers)
{
    const auto start = [&](std::size_t index) { return 3 * (indices.size() / 3 * index / layers); };
    return indices.subspan(start(layer), start(layer + 1) - start(layer));
}

double transformedVertices(std::span<std::uint32_t> indices, std::size_t vertices, std::size_t layers)
{
    std::vector<std::size_t> lastLayer(vertices, layers);
    double count = 0;
    for (std::size_t layer = 0; layer < layers; ++layer) {
        for (const std::uint32_t index : layerOf(indices, layer, layers))
            count += std::exchange(lastLayer[index], layer) == layer ? 0 : 1;
    }
    return count;
}

} // namespace

void orderTopDown(std::span<std::uint32_t> indices, std::span<const float> heights)
{
    std::vector<std::uint32_t> sorted = sortedByHeight(indices, heights);

    // Layers would cut rough ground into scraps, so that gets fewer.
    const double most = (1 + MostRepeats) * transformedVertices(sorted, heights.size(), 1);
    std::size_t layers = MostLayers;
    while (transformedVertices(sorted, heights.size(), layers) > most)
        layers /= 2;

    for (std::size_t layer = 0; layer < layers; ++layer) {
        const std::span part = layerOf(sorted, layer, layers);
        meshopt_optimizeVertexCache(layerOf(indices, layer, layers).data(), part.data(), part.size(),
                                    heights.size());
    }
}

} // namespace viewfit
