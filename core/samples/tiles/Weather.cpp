#include "samples/tiles/Weather.h"

#include "samples/Noise.h"

namespace viewfit::weather {
namespace {

float fractionOf(double value)
{
    return static_cast<float>(value - std::floor(value));
}

} // namespace

void addSmoke(const Renderable &puff, const Sectors &sectors, QVector3D focus, double seconds,
              std::vector<Instance> &instances)
{
    constexpr int PuffsEach = 8;
    constexpr double LifeSeconds = 5;
    std::vector<QVector3D> chimneys;
    for (const auto &sector : sectors)
        chimneys.insert(chimneys.end(), sector->chimneys.begin(), sector->chimneys.end());
    std::ranges::stable_sort(chimneys, {}, [&](QVector3D chimney) { return chimney.distanceToPoint(focus); });
    chimneys.resize(std::min(chimneys.size(), MostPuffs / PuffsEach));

    for (const QVector3D chimney : chimneys) {
        for (int index = 0; index < PuffsEach; ++index) {
            const auto chance = [&](int seed) {
                return hashed(static_cast<int>(chimney.x()), static_cast<int>(chimney.z()), seed);
            };
            const float age = fractionOf(seconds / LifeSeconds + 1.0 * index / PuffsEach + chance(0));
            const float size =
                0.01F
                + (0.4F + 1.9F * age) * std::min(1.0F, 1.9F * (1 - age)) * (0.7F + 0.3F * chance(index + 1));
            const QVector3D drift(2.6F * age * age + age * (chance(index + 20) - 0.5F), 5.5F * age,
                                  age * (chance(index + 40) - 0.5F));
            const QQuaternion turn = QQuaternion::fromEulerAngles(50 * age, 90 * chance(index + 60), 0);
            instances.push_back(
                Instance::rigid(puff, Affine::from({chimney + drift, turn, {size, size, size}})));
        }
    }
}

void addRain(const Renderable &drop, QVector3D focus, double seconds, std::vector<Instance> &instances)
{
    constexpr float Side = 72;
    constexpr float Height = 26;
    constexpr double FallSeconds = 1.5;
    const QQuaternion slant = QQuaternion::fromAxisAndAngle(0, 0, 1, 9);
    for (int index = 0; index < static_cast<int>(MostDrops); ++index) {
        const auto wrapped = [&](float middle, int seed) {
            return middle + std::remainder(Side * hashed(index, seed) - middle, Side);
        };
        const float left = 1 - fractionOf(seconds / FallSeconds + hashed(index, 3));
        const QVector3D at = QVector3D(wrapped(focus.x(), 1), 0, wrapped(focus.z(), 2))
                             + slant.rotatedVector({0, Height * left, 0});
        instances.push_back(Instance::rigid(drop, Affine::from({at, slant, {0.03F, 0.75F, 0.03F}})));
    }
}

} // namespace viewfit::weather
