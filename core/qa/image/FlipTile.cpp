#include "qa/image/FlipTile.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

// Compiles a second copy of a loop for wider vectors. Without fused operations it gives the same bits. TSan
// would crash in the code that chooses one, which runs before it has started.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define VECTORISED [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define VECTORISED
#endif

namespace viewfit {
namespace {

using Kernel = FlipFilters::Kernel;
using Color = std::array<float, 3>;
using std::numbers::pi;

constexpr std::size_t TilePixels = std::size_t{FlipTile::Width} * FlipTile::Height;

template <typename Shape>
Kernel sampled(int radius, Shape shape)
{
    Kernel kernel;
    for (int x = -radius; x <= radius; ++x)
        kernel.push_back(static_cast<float>(shape(x)));
    return kernel;
}

double sumOf(const Kernel &kernel)
{
    return std::accumulate(kernel.begin(), kernel.end(), 0.0);
}

/// Scales a kernel to sum to `total`, and drops tails too small to reach a float's last digit.
Kernel summingTo(double total, Kernel kernel)
{
    const double scale = total / sumOf(kernel);
    for (float &weight : kernel)
        weight = static_cast<float>(weight * scale);
    std::erase_if(kernel, [](float weight) { return weight < 1e-8F; });
    return kernel;
}

/// Scales a kernel so that its positive taps sum to 1 and its negative taps to -1.
Kernel balanced(Kernel kernel)
{
    float positive = 0;
    float negative = 0;
    for (const float weight : kernel)
        (weight > 0 ? positive : negative) += std::abs(weight);
    for (float &weight : kernel)
        weight /= weight > 0 ? positive : negative;
    return kernel;
}

/// Matches std::pow to about five digits, for x ≥ 0 and results within a float's range. It has no branch or
/// call, so a loop round it can be vectorised.
float power(float x, float exponent)
{
    constexpr float Ln2 = std::numbers::ln2_v<float>;
    constexpr int MantissaBits = 23;
    const auto bits = std::bit_cast<std::int32_t>(x);
    const std::int32_t octave = (bits - std::bit_cast<std::int32_t>(0.70710678F)) >> MantissaBits;
    const auto mantissa = std::bit_cast<float>(bits - octave * (1 << MantissaBits));
    const float t = (mantissa - 1) / (mantissa + 1);
    const float log2 = static_cast<float>(octave) + 2 / Ln2 * t * (1 + t * t * (1.0F / 3 + t * t / 5));

    const float y = exponent * log2;
    const auto biased = static_cast<std::int32_t>(y + 128) - 1;
    const float u = (y - static_cast<float>(biased - 127) - 0.5F) * Ln2;
    const float series = 1 + u * (1 + u * (0.5F + u * (1.0F / 6 + u * (1.0F / 24 + u * (1.0F / 120)))));
    const float result = std::numbers::sqrt2_v<float> * series * std::bit_cast<float>(biased << MantissaBits);
    return x > 1e-30F ? result : 0;
}

/// Converts linear sRGB to XYZ, relative to the D65 white point.
Color toXyz(float red, float green, float blue)
{
    return {0.4338954F * red + 0.3762424F * green + 0.1898622F * blue,
            0.2126368F * red + 0.7151830F * green + 0.0721802F * blue,
            0.0177524F * red + 0.1094656F * green + 0.8727819F * blue};
}

/// Converts back to linear sRGB, clamped to the colours that a display can show.
Color toRgb(float x, float y, float z)
{
    const auto shown = [](float value) { return std::min(std::max(value, 0.0F), 1.0F); };
    return {shown(3.0803420F * x - 1.5373990F * y - 0.5429430F * z),
            shown(-0.9211784F * x + 1.8759300F * y + 0.0452484F * z),
            shown(0.0528813F * x - 0.2040112F * y + 1.1511299F * z)};
}

Color toHuntLab(const Color &rgb)
{
    const auto compressed = [](float value) {
        constexpr float Knee = 6.0F / 29;
        const float root = power(value, 1.0F / 3);
        return value > Knee * Knee * Knee ? root : value * (1 / (3 * Knee * Knee)) + 4.0F / 29;
    };
    const Color xyz = toXyz(rgb[0], rgb[1], rgb[2]);
    const float y = compressed(xyz[1]);
    const float lightness = 116 * y - 16;
    return {lightness, 5 * lightness * (compressed(xyz[0]) - y), 2 * lightness * (y - compressed(xyz[2]))};
}

/// Returns the HyAB distance, compressed.
float colorDistance(float lightness, float a, float b)
{
    return power(std::abs(lightness) + std::sqrt(a * a + b * b), 0.7F);
}

float greatestColorDistance()
{
    const Color green = toHuntLab({0, 1, 0});
    const Color blue = toHuntLab({0, 0, 1});
    return colorDistance(green[0] - blue[0], green[1] - blue[1], green[2] - blue[2]);
}

/// Makes one pass over `rows` rows of a tile's width. `from` is the first tap of the first pixel, and taps
/// lie `step` apart.
VECTORISED void convolve(const float *from, std::ptrdiff_t stride, std::ptrdiff_t step, const Kernel &kernel,
                         float *to, int rows)
{
    constexpr int InRegisters = 32;
    for (int y = 0; y < rows; ++y, from += stride) {
        for (int x = 0; x < FlipTile::Width; x += InRegisters, to += InRegisters) {
            std::array<float, InRegisters> sums{};
            const float *tap = from + x;
            for (const float weight : kernel) {
                for (std::size_t i = 0; i < sums.size(); ++i)
                    sums[i] += weight * tap[i];
                tap += step;
            }
            std::ranges::copy(sums, to);
        }
    }
}

/// Converts the blurred opponent channels to Hunt-adjusted L*a*b*, in place.
VECTORISED void toPerceptual(float *__restrict first, float *__restrict second, float *__restrict third,
                             const float *__restrict restOfThird)
{
    for (std::size_t i = 0; i < TilePixels; ++i) {
        const float y = first[i];
        const Color lab = toHuntLab(toRgb(y + second[i], y, y - third[i] - restOfThird[i]));
        first[i] = lab[0];
        second[i] = lab[1];
        third[i] = lab[2];
    }
}

VECTORISED void toLength(float *__restrict x, const float *__restrict y)
{
    for (std::size_t i = 0; i < TilePixels; ++i)
        x[i] = std::sqrt(x[i] * x[i] + y[i] * y[i]);
}

using SeenPlanes = std::array<const float *, 5>; ///< Three of colour come first, then edges and points.

VECTORISED void combine(SeenPlanes one, SeenPlanes other, float greatest, float *__restrict errors)
{
    // The first 40% of the distances take 95% of the range, since large differences all look alike.
    constexpr float Share = 0.95F;
    const float knee = 0.4F * greatest;
    for (std::size_t i = 0; i < TilePixels; ++i) {
        const auto delta = [&](std::size_t plane) { return one[plane][i] - other[plane][i]; };
        const float distance = colorDistance(delta(0), delta(1), delta(2));
        const float color = std::min(distance * (Share / knee),
                                     Share + (distance - knee) * ((1 - Share) / (greatest - knee)));
        const float feature =
            std::sqrt(std::max(std::abs(delta(3)), std::abs(delta(4))) / std::numbers::sqrt2_v<float>);
        errors[i] = std::min(power(color, 1 - feature), 1.0F);
    }
}

} // namespace

FlipFilters::FlipFilters(double pixelsPerDegree)
    : reach(static_cast<int>(std::ceil(3 * std::sqrt(0.04 / (2 * pi * pi)) * pixelsPerDegree)))
{
    const auto sensitivity = [&](double spread) {
        return sampled(reach,
                       [&](int x) { return std::exp(-std::pow(pi * x / pixelsPerDegree, 2) / spread); });
    };
    achromatic = summingTo(1, sensitivity(0.0047));
    redGreen = summingTo(1, sensitivity(0.0053));

    // Each blur is applied twice over, across and down, so its taps sum to the root of its share.
    const auto weightOf = [&](double height, double spread) {
        return height * std::sqrt(pi / spread) * std::pow(sumOf(sensitivity(spread)), 2);
    };
    const double wideShare = weightOf(34.1, 0.04) / (weightOf(34.1, 0.04) + weightOf(13.5, 0.025));
    blueYellow = {summingTo(std::sqrt(wideShare), sensitivity(0.04)),
                  summingTo(std::sqrt(1 - wideShare), sensitivity(0.025))};

    const double deviation = 0.5 * 0.082 * pixelsPerDegree;
    const auto radius = static_cast<int>(std::ceil(3 * deviation));
    const auto bell = [&](int x) { return std::exp(-x * x / (2 * deviation * deviation)); };
    gaussian = summingTo(1, sampled(radius, bell));
    edge = balanced(sampled(radius, [&](int x) { return -x * bell(x); }));
    point = balanced(sampled(radius, [&](int x) { return (x * x / (deviation * deviation) - 1) * bell(x); }));
}

FlipTile::FlipTile(const FlipFilters &filters)
    : m_filters(filters), m_paddedWidth(Width + 2 * filters.reach), m_spare(TilePixels)
{
    const std::size_t rows = Height + 2 * static_cast<std::size_t>(filters.reach);
    for (Plane &plane : m_opponent)
        plane.resize(rows * static_cast<std::size_t>(m_paddedWidth));
    m_across.resize(rows * Width);
    m_reference = m_test = {{m_spare, m_spare, m_spare}, m_spare, m_spare};
}

std::span<const float> FlipTile::errors(Pixels reference, Pixels test, int left, int top)
{
    load(reference, left, top);
    see(m_reference);
    load(test, left, top);
    see(m_test);

    const auto planesOf = [](const Seen &seen) {
        return SeenPlanes{seen.color[0].data(), seen.color[1].data(), seen.color[2].data(), seen.edges.data(),
                          seen.points.data()};
    };
    combine(planesOf(m_reference), planesOf(m_test), greatestColorDistance(), m_spare.data());
    return m_spare;
}

/// Loads the tile as YCxCz, less its constant scales and offset, which the filters would only carry through.
void FlipTile::load(Pixels picture, int left, int top)
{
    static const auto linear = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const double value = static_cast<double>(i) / 255;
            table[i] =
                static_cast<float>(value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
        }
        return table;
    }();
    const int reach = m_filters.reach;
    std::size_t at = 0;
    for (int y = top - reach; y < top + Height + reach; ++y) {
        const std::uint32_t *row = picture.row(std::clamp(y, 0, picture.height - 1));
        for (int x = left - reach; x < left + Width + reach; ++x, ++at) {
            const std::uint32_t pixel = row[std::clamp(x, 0, picture.width - 1)];
            const Color xyz =
                toXyz(linear[(pixel >> 16U) & 255U], linear[(pixel >> 8U) & 255U], linear[pixel & 255U]);
            m_opponent[0][at] = xyz[1];
            m_opponent[1][at] = xyz[0] - xyz[1];
            m_opponent[2][at] = xyz[1] - xyz[2];
        }
    }
}

void FlipTile::see(Seen &seen)
{
    const FlipFilters &with = m_filters;
    filter(m_opponent[0], with.achromatic, with.achromatic, seen.color[0]);
    filter(m_opponent[1], with.redGreen, with.redGreen, seen.color[1]);
    filter(m_opponent[2], with.blueYellow[0], with.blueYellow[0], seen.color[2]);
    filter(m_opponent[2], with.blueYellow[1], with.blueYellow[1], m_spare);
    toPerceptual(seen.color[0].data(), seen.color[1].data(), seen.color[2].data(), m_spare.data());

    for (const auto &[detector, strength] :
         {std::pair(&with.edge, &seen.edges), {&with.point, &seen.points}}) {
        filter(m_opponent[0], *detector, with.gaussian, *strength);
        filter(m_opponent[0], with.gaussian, *detector, m_spare);
        toLength(strength->data(), m_spare.data());
    }
}

void FlipTile::filter(const Plane &padded, const Kernel &across, const Kernel &down, Plane &result)
{
    const std::ptrdiff_t firstRow = m_filters.reach - std::ssize(down) / 2;
    const std::ptrdiff_t firstColumn = m_filters.reach - std::ssize(across) / 2;
    convolve(padded.data() + firstRow * m_paddedWidth + firstColumn, m_paddedWidth, 1, across,
             m_across.data(), Height + static_cast<int>(down.size()) - 1);
    convolve(m_across.data(), Width, Width, down, result.data(), Height);
}

} // namespace viewfit
