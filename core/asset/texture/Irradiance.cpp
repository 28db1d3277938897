#include "asset/texture/Irradiance.h"

#include <algorithm>
#include <numbers>

namespace viewfit {

namespace {

std::array<float, 9> harmonicsAt(QVector3D to)
{
    const float x = to.x();
    const float y = to.y();
    const float z = to.z();
    return {1, x, y, z, x * y, y * z, z * x, x * x - y * y, 3 * z * z - 1};
}

float brightnessOf(const Irradiance::Sample &sample)
{
    return sample.light.x() + sample.light.y() + sample.light.z();
}

} // namespace

Irradiance Irradiance::of(std::span<const Sample> sphere)
{
    constexpr float PerPi = std::numbers::inv_pi_v<float>;
    constexpr float PeakCosine = 0.985F; // What lies within 10° of the brightest sample is one light.
    // Each is 1 over the mean square of its harmonic, times what the cosine's blur leaves of its band.
    constexpr std::array<float, 9> Weights{1,         2,         2,          2,        15.0F / 4,
                                           15.0F / 4, 15.0F / 4, 15.0F / 16, 5.0F / 16};

    const QVector3D toBrightest = std::ranges::max(sphere, {}, brightnessOf).direction;
    Irradiance sum{.toPeak = {}};
    for (const Sample &sample : sphere) {
        const QVector3D light = sample.light * sample.solidAngle * PerPi;
        if (QVector3D::dotProduct(sample.direction, toBrightest) > PeakCosine) {
            sum.peak += light;
            sum.toPeak += sample.direction * brightnessOf(sample) * sample.solidAngle;
            continue;
        }
        const std::array harmonics = harmonicsAt(sample.direction);
        for (std::size_t i = 0; i < harmonics.size(); ++i)
            sum.harmonics[i] += light * (harmonics[i] * Weights[i] / 4);
    }
    sum.toPeak.normalize();
    return sum;
}

QVector3D Irradiance::at(QVector3D normal) const
{
    QVector3D light = peak * std::max(QVector3D::dotProduct(normal, toPeak), 0.0F);
    for (std::size_t i = 0; const float harmonic : harmonicsAt(normal))
        light += harmonics[i++] * harmonic;
    return {std::max(light.x(), 0.0F), std::max(light.y(), 0.0F), std::max(light.z(), 0.0F)};
}

} // namespace viewfit
