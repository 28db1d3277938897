#include "import/fbx/FbxCurves.h"

#include <bit>
#include <cmath>

namespace viewfit::foreign {

namespace {

constexpr double TicksPerSecond = 46'186'158'000;

/// These are bits of KeyAttrFlags.
enum KeyFlag : std::uint32_t {
    ConstantKey = 0x2,
    CubicKey = 0x8,
    HoldsNextValue = 0x100, ///< This applies only to a constant key.
    UserTangent = 0x400,
    ClampedTangent = 0x5000,
    WeightedOut = 0x0100'0000,
    WeightedNextIn = 0x0200'0000,
};

/// A key also holds the shape of the segment that follows it.
struct FbxKey
{
    double seconds = 0;
    double value = 0;
    std::uint32_t flags = 0;
    double slopeOut = 0; ///< Both slopes are per second.
    double slopeNextIn = 0;
    double weightOut = 1.0 / 3; ///< These two are shares of the segment's length.
    double weightNextIn = 1.0 / 3;
};

std::uint32_t bitsOf(double whole)
{
    return static_cast<std::uint32_t>(std::llround(std::clamp(whole, -4e9, 4.2e9)));
}

/// Returns no keys where the curve does not say how they are joined.
std::vector<FbxKey> keysOf(const FbxFile &file, const FbxFile::Record &curve)
{
    const std::vector<double> flags = file.numbers(curve["KeyAttrFlags"]);
    const std::vector<double> counts = file.numbers(curve["KeyAttrRefCount"]);
    std::vector<double> data = file.numbers(curve["KeyAttrDataFloat"]);
    data.resize(4 * flags.size());
    // The SDK's text files hold these floats' bits as whole numbers.
    const auto floatAt = [&](std::size_t index) {
        const bool isBits = !file.isBinary() && std::abs(data[index]) > 1e6;
        const float value =
            isBits ? std::bit_cast<float>(bitsOf(data[index])) : static_cast<float>(data[index]);
        return std::isfinite(value) ? value : 0;
    };
    const std::vector<double> times = file.numbers(curve["KeyTime"]);
    const std::vector<double> values = file.numbers(curve["KeyValueFloat"]);

    std::vector<FbxKey> keys;
    for (std::size_t run = 0; run < flags.size() && times.size() == values.size(); ++run) {
        FbxKey key{
            .flags = bitsOf(flags[run]), .slopeOut = floatAt(4 * run), .slopeNextIn = floatAt(4 * run + 1)};
        const auto weights = !file.isBinary() && std::abs(data[4 * run + 2]) >= 1
                                 ? bitsOf(data[4 * run + 2])
                                 : std::bit_cast<std::uint32_t>(floatAt(4 * run + 2));
        key.weightOut =
            (key.flags & WeightedOut) != 0 ? std::min((weights & 0xFFFFU) / 1e4, 1.0) : key.weightOut;
        key.weightNextIn =
            (key.flags & WeightedNextIn) != 0 ? std::min((weights >> 16U) / 1e4, 1.0) : key.weightNextIn;
        const std::size_t end =
            run < counts.size() ? std::min(keys.size() + bitsOf(counts[run]), times.size()) : times.size();
        while (keys.size() < end) {
            key.seconds = times[keys.size()] / TicksPerSecond;
            key.value = values[keys.size()];
            keys.push_back(key);
        }
    }
    const auto isSound = [](const FbxKey &key) {
        return std::abs(key.seconds) < 1e8 && std::abs(key.value) < 1e30;
    };
    return keys.size() == times.size() && std::ranges::all_of(keys, isSound) ? keys : std::vector<FbxKey>();
}

/// An automatic tangent follows its neighbours. A clamped one does not overshoot them, and is level at the
/// ends.
double automaticSlope(std::span<const FbxKey> keys, std::size_t index, bool clamped)
{
    const auto slope = [&](std::size_t from, std::size_t to) {
        return keys[to].seconds > keys[from].seconds
                   ? (keys[to].value - keys[from].value) / (keys[to].seconds - keys[from].seconds)
                   : 0;
    };
    const std::size_t before = index == 0 ? 0 : index - 1;
    const std::size_t after = std::min(index + 1, keys.size() - 1);
    const double through = slope(before, after);
    if (!clamped)
        return through;
    const double in = slope(before, index);
    const double out = slope(index, after);
    return in * out <= 0
               ? 0
               : std::copysign(std::min({std::abs(through), 3 * std::abs(in), 3 * std::abs(out)}), through);
}

/// Returns the points strictly between a key and the next, as seconds and value.
std::vector<std::pair<double, double>> pointsAfter(std::span<const FbxKey> keys, std::size_t index)
{
    const FbxKey &key = keys[index];
    const FbxKey &next = keys[index + 1];
    const double length = next.seconds - key.seconds;
    if ((key.flags & ConstantKey) != 0 && key.value != next.value && length > 1e-6) {
        const double jump = std::min(1e-4, length / 2);
        return {(key.flags & HoldsNextValue) != 0 ? std::pair(key.seconds + jump, next.value)
                                                  : std::pair(next.seconds - jump, key.value)};
    }
    // A curve that has a key for each frame needs no more.
    if ((key.flags & CubicKey) == 0 || length < 0.05)
        return {};

    const bool isUsers = (key.flags & UserTangent) != 0;
    const bool clamped = (key.flags & ClampedTangent) != 0;
    const double out = isUsers ? key.slopeOut : automaticSlope(keys, index, clamped);
    const double in = isUsers ? key.slopeNextIn : automaticSlope(keys, index + 1, clamped);
    if (out * length == next.value - key.value && in == out)
        return {};
    const int steps = static_cast<int>(std::min(std::ceil(30 * length), 32.0));
    std::vector<std::pair<double, double>> points;
    for (int step = 1; step < steps; ++step) {
        const double t = 1.0 * step / steps;
        const auto bezier = [t, s = 1 - t](double from, double leaving, double arriving, double to) {
            return s * s * s * from + 3 * s * s * t * (from + leaving) + 3 * s * t * t * (to - arriving)
                   + t * t * t * to;
        };
        const double leaving = key.weightOut * length;
        const double arriving = key.weightNextIn * length;
        points.emplace_back(bezier(key.seconds, leaving, arriving, next.seconds),
                            bezier(key.value, out * leaving, in * arriving, next.value));
    }
    return points;
}

} // namespace

void linearise(FbxFile &file, const FbxFile::Record &curve)
{
    const std::vector<FbxKey> keys = keysOf(file, curve);
    std::vector<double> times;
    std::vector<double> values;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        times.push_back(keys[i].seconds * TicksPerSecond);
        values.push_back(keys[i].value);
        if (i + 1 == keys.size())
            break;
        for (const auto &[seconds, value] : pointsAfter(keys, i)) {
            times.push_back(seconds * TicksPerSecond);
            values.push_back(std::clamp(value, -1e30, 1e30));
        }
    }
    if (times.size() > keys.size()) {
        file.setNumbers(curve["KeyTime"], times, true);
        file.setNumbers(curve["KeyValueFloat"], values, false);
    }
}

} // namespace viewfit::foreign
