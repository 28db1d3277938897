#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

// LDR-FLIP follows Andersson, Nilsson, Akenine-Möller, Oskarsson, Åström and Fairchild, "FLIP: A Difference
// Evaluator for Alternating Images", 2020. This is the arithmetic, on a tile small enough to stay in cache.
namespace viewfit {

/// Holds the paper's filters for one viewing distance, each split into a horizontal and a vertical pass.
struct FlipFilters
{
    using Kernel = std::vector<float>; ///< A kernel has an odd number of taps.

    explicit FlipFilters(double pixelsPerDegree);

    Kernel achromatic;
    Kernel redGreen;
    std::array<Kernel, 2> blueYellow; ///< The channel is the sum of these two blurs.
    Kernel gaussian;
    Kernel edge;
    Kernel point;
    int reach = 0; ///< No filter looks farther than this many pixels.
};

/// Points to rows of 0xffRRGGBB in sRGB, with no gaps between them.
struct Pixels
{
    const std::uint32_t *first = nullptr;
    int width = 0;
    int height = 0;

    const std::uint32_t *row(int y) const { return first + std::ptrdiff_t{y} * width; }
};

/// Evaluates any number of tiles. It keeps scratch memory, so use one per thread.
class FlipTile
{
public:
    static constexpr int Width = 128;
    static constexpr int Height = 64;
    using Plane = std::vector<float>;

    explicit FlipTile(const FlipFilters &filters);

    /// Returns the errors, 0 to 1, of the tile at this corner, by rows. A picture's edge repeats beyond it.
    std::span<const float> errors(Pixels reference, Pixels test, int left, int top);

private:
    /// Holds what an observer makes of one picture.
    struct Seen
    {
        std::array<Plane, 3> color; ///< The planes are L*a*b*, with the Hunt adjustment.
        Plane edges;
        Plane points;
    };

    void load(Pixels picture, int left, int top);
    void see(Seen &seen);
    void filter(const Plane &padded, const FlipFilters::Kernel &across, const FlipFilters::Kernel &down,
                Plane &result);

    const FlipFilters &m_filters;
    int m_paddedWidth;
    std::array<Plane, 3> m_opponent; ///< They cover the tile and the filters' reach round it.
    Plane m_across;
    Plane m_spare;
    Seen m_reference;
    Seen m_test;
};

} // namespace viewfit
