#include "asset/texture/EnvironmentMap.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace viewfit {

namespace {

constexpr float Tau = 2 * std::numbers::pi_v<float>;

/// Returns the unit direction through the middle of a texel.
QVector3D directionOfTexel(int face, int x, int y, int side)
{
    const float u = (2 * static_cast<float>(x) + 1) / static_cast<float>(side) - 1;
    const float v = (2 * static_cast<float>(y) + 1) / static_cast<float>(side) - 1;
    const std::array<QVector3D, 6> directions{
        {{1, -v, -u}, {-1, -v, u}, {u, 1, v}, {u, -1, -v}, {u, -v, 1}, {-u, -v, -1}}};
    return directions[static_cast<std::size_t>(face)].normalized();
}

/// Holds one level of a cube map at full precision.
struct Cube
{
    /// `lightFrom` takes a unit direction.
    Cube(int texelsAcross, const auto &lightFrom) : side(texelsAcross)
    {
        texels.reserve(6 * static_cast<std::size_t>(side) * side);
        for (int face = 0; face < 6; ++face) {
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < side; ++x)
                    texels.push_back(lightFrom(directionOfTexel(face, x, y, side)));
            }
        }
    }

    /// Filters between texels, but not across the edges of a face.
    QVector3D at(QVector3D to) const
    {
        const float x = std::abs(to.x());
        const float y = std::abs(to.y());
        const float z = std::abs(to.z());
        if (x >= y && x >= z)
            return onFace(to.x() > 0 ? 0 : 1, -to.z() / to.x(), -to.y() / x);
        if (y >= z)
            return onFace(to.y() > 0 ? 2 : 3, to.x() / y, to.z() / to.y());
        return onFace(to.z() > 0 ? 4 : 5, to.x() / to.z(), -to.y() / z);
    }

    QVector3D onFace(int face, float u, float v) const
    {
        const auto last = static_cast<float>(side - 1);
        const float x = std::clamp((u + 1) / 2 * static_cast<float>(side) - 0.5F, 0.0F, last);
        const float y = std::clamp((v + 1) / 2 * static_cast<float>(side) - 0.5F, 0.0F, last);
        const int left = std::min(static_cast<int>(x), side - 2);
        const int top = std::min(static_cast<int>(y), side - 2);
        const QVector3D *texel = &texels[(static_cast<std::size_t>(face) * side + top) * side + left];
        const float across = x - static_cast<float>(left);
        const QVector3D upper = texel[0] + across * (texel[1] - texel[0]);
        const QVector3D lower = texel[side] + across * (texel[side + 1] - texel[side]);
        return upper + (y - static_cast<float>(top)) * (lower - upper);
    }

    int side; ///< It is at least 2.
    std::vector<QVector3D> texels;
};

/// Each blur is about a Gaussian, twice as wide as the one before. The first is this many radians wide.
constexpr float FinestBlur = 2.0F / EnvironmentMap::Side;
constexpr std::size_t BlurCount = 7;

std::vector<Cube> blursOf(Cube finest)
{
    constexpr std::array<std::pair<float, float>, 4> Taps{
        {{-3, 0.125F}, {-1, 0.375F}, {1, 0.375F}, {3, 0.125F}}};
    std::vector<Cube> blurs{std::move(finest)};
    while (blurs.size() < BlurCount) {
        const float radians = std::ldexp(FinestBlur, static_cast<int>(blurs.size()) - 1);
        const int side = std::clamp(static_cast<int>(2 / radians), 16, blurs.front().side);
        Cube next(side, [&](QVector3D to) {
            const QVector3D right =
                QVector3D::normal(std::abs(to.y()) < 0.99F ? QVector3D(0, 1, 0) : QVector3D(1, 0, 0), to);
            const QVector3D up = QVector3D::crossProduct(to, right);
            QVector3D sum;
            for (const auto &[x, across] : Taps) {
                for (const auto &[y, down] : Taps)
                    sum += across * down * blurs.back().at(to + radians * (x * right + y * up));
            }
            return sum;
        });
        blurs.push_back(std::move(next));
    }
    return blurs;
}

/// A narrow GGX lobe is a mixture of Gaussians, whose precisions are spread exponentially. Mixing blurs so
/// leaves none of the speckles that a small sun gives to sampling.
Cube mixLobe(std::span<const Cube> blurs, int side, float alpha)
{
    constexpr int Steps = 256;
    std::array<float, BlurCount> weights{};
    for (int step = 0; step < Steps; ++step) {
        const float precision = -std::log((static_cast<float>(step) + 0.5F) / Steps) / (2 * alpha * alpha);
        // The cosine towards the normal is itself nearly a Gaussian of precision 1.
        const float weight = precision / (precision + 1);
        const float place =
            std::clamp(-std::log2(FinestBlur * std::sqrt(precision + 1)), 0.0F, BlurCount - 1.001F);
        const float share = place - std::floor(place);
        weights[static_cast<std::size_t>(place)] += weight * (1 - share);
        weights[static_cast<std::size_t>(place) + 1] += weight * share;
    }
    const float total = std::reduce(weights.begin(), weights.end());
    return {side, [&](QVector3D to) {
                QVector3D sum;
                for (std::size_t i = 0; i < BlurCount; ++i)
                    sum += weights[i] * blurs[i].at(to);
                return sum / total;
            }};
}

std::vector<Irradiance::Sample> samplesOf(const Cube &cube)
{
    const Cube directions(cube.side, std::identity());
    const float texelArea = 4 / static_cast<float>(cube.side * cube.side);
    std::vector<Irradiance::Sample> samples;
    for (const QVector3D to : directions.texels) {
        const float facing = std::max({std::abs(to.x()), std::abs(to.y()), std::abs(to.z())});
        samples.push_back({to, cube.texels[samples.size()], texelArea * facing * facing * facing});
    }
    return samples;
}

/// Sums a wide lobe over every sample of a small source.
Cube integrateLobe(std::span<const Irradiance::Sample> source, int side, float alpha)
{
    return {side, [&](QVector3D normal) {
                QVector3D sum;
                float weights = 0;
                for (const auto &[direction, light, solidAngle] : source) {
                    const float cosine = std::max(QVector3D::dotProduct(normal, direction), 0.0F);
                    const float spread = 1 + (alpha * alpha - 1) * (1 + cosine) / 2;
                    const float weight = cosine * solidAngle / (spread * spread);
                    sum += weight * light;
                    weights += weight;
                }
                return sum / weights;
            }};
}

EnvironmentMap::Texels toHalves(std::span<const QVector3D> light)
{
    constexpr float LargestHalf = 65504;
    std::vector<float> values;
    values.reserve(4 * light.size());
    for (const QVector3D texel : light)
        values.insert(values.end(), {std::min(texel.x(), LargestHalf), std::min(texel.y(), LargestHalf),
                                     std::min(texel.z(), LargestHalf), 1});
    EnvironmentMap::Texels halves(values.size());
    qFloatToFloat16(halves.data(), values.data(), std::ssize(values));
    return halves;
}

std::array<EnvironmentMap::Texels, 6> facesOf(const Cube &cube)
{
    std::array<EnvironmentMap::Texels, 6> faces;
    const std::size_t area = cube.texels.size() / faces.size();
    for (std::size_t face = 0; face < faces.size(); ++face)
        faces[face] = toHalves(std::span(cube.texels).subspan(face * area, area));
    return faces;
}

} // namespace

QVector3D Panorama::at(QVector3D direction) const
{
    const int width = size.width();
    const float x =
        (std::atan2(direction.z(), direction.x()) / Tau + 1.5F) * static_cast<float>(width) - 0.5F;
    const float y = std::max(2 * std::acos(std::clamp(direction.y(), -1.0F, 1.0F)) / Tau
                                     * static_cast<float>(size.height())
                                 - 0.5F,
                             0.0F);
    const auto along = [&](int row) {
        const QVector3D *line = &texels[static_cast<std::size_t>(std::min(row, size.height() - 1)) * width];
        const QVector3D left = line[static_cast<int>(x) % width];
        return left + (x - std::floor(x)) * (line[(static_cast<int>(x) + 1) % width] - left);
    };
    const QVector3D upper = along(static_cast<int>(y));
    return upper + (y - std::floor(y)) * (along(static_cast<int>(y) + 1) - upper);
}

Panorama Panorama::halved() const
{
    Panorama half{(size / 2).expandedTo({1, 1})};
    const auto texel = [this](int x, int y) {
        return texels[static_cast<std::size_t>(std::min(y, size.height() - 1)) * size.width()
                      + std::min(x, size.width() - 1)];
    };
    for (int y = 0; y < half.size.height(); ++y) {
        for (int x = 0; x < half.size.width(); ++x)
            half.texels.push_back((texel(2 * x, 2 * y) + texel(2 * x + 1, 2 * y) + texel(2 * x, 2 * y + 1)
                                   + texel(2 * x + 1, 2 * y + 1))
                                  / 4);
    }
    return half;
}

EnvironmentMap EnvironmentMap::prefilter(Panorama source)
{
    EnvironmentMap map;
    while (source.size.width() > LargestPanorama)
        source = source.halved();
    map.panoramaSize = source.size;
    map.panorama = toHalves(source.texels);
    while (source.size.width() > 6 * Side)
        source = source.halved();

    // The middle of a texel lies where four of the level above meet, so one look-up averages those.
    std::vector<Cube> sharp;
    sharp.emplace_back(Side, [&](QVector3D to) { return source.at(to); });
    while (sharp.back().side > 16) {
        Cube next(sharp.back().side / 2, [&](QVector3D to) { return sharp.back().at(to); });
        sharp.push_back(std::move(next));
    }

    const std::vector<Irradiance::Sample> samples = samplesOf(sharp.back());
    map.irradiance = Irradiance::of(samples);

    const std::vector<Cube> blurs = blursOf(sharp[1]);
    Cube blurred = sharp.front();
    map.levels.push_back(facesOf(blurred));
    for (int level = 1; level <= RoughestLevel; ++level) {
        const float roughness = 1 - std::sqrt(1 - static_cast<float>(level) / RoughestLevel);
        const float alpha = roughness * roughness;
        blurred = level + 1 < RoughestLevel ? mixLobe(blurs, Side >> level, alpha)
                                            : integrateLobe(samples, Side >> level, alpha);
        map.levels.push_back(facesOf(blurred));
    }
    // No shader reads the rest, but a graphics API wants the whole chain.
    for (int side = blurred.side / 2; side > 0; side /= 2)
        map.levels.push_back(facesOf(Cube(side, [&](QVector3D to) { return blurred.at(to); })));
    return map;
}

} // namespace viewfit
