#include "samples/fox/FoxRig.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace viewfit::fox {
namespace {

struct Pose
{
    std::array<QVector3D, JointCount> degrees; ///< Each holds pitch, yaw and roll.
    QVector3D hipShift;
    float eyesOpen = 1;
};

float wave(float turns)
{
    return around(turns).x();
}

/// Rises from 0 to 1 and falls back, within `width` either side of `center`.
float pulse(float phase, float center, float width)
{
    return ease(width, 0, std::abs(phase - center));
}

/// Breathes, looks about, blinks and twitches an ear. The phase runs from 0 to 1.
Pose idle(float phase)
{
    const float breath = wave(2 * phase);
    Pose pose{.hipShift = {0, -0.008F * (1 - breath), 0},
              .eyesOpen = 1 - 0.92F * pulse(phase, 0.62F, 0.035F)};
    auto &degrees = pose.degrees;
    degrees[Chest] = {-1.5F * breath, 6 * wave(phase), 2 * wave(phase + 0.1F)};
    degrees[Head] = {-7 + 2.5F * wave(2 * phase - 0.15F), 20 * wave(phase), 5 * wave(phase + 0.2F)};
    degrees[EarLeft] = {4 * wave(2 * phase - 0.3F), 0, -24 * pulse(phase, 0.3F, 0.05F)};
    degrees[EarRight] = {4 * wave(2 * phase - 0.35F), 0, 24 * pulse(phase, 0.82F, 0.05F)};
    degrees[ArmLeft] = {-4 + 4 * wave(phase), 0, 3 * breath};
    degrees[ArmRight] = {-4 - 4 * wave(phase), 0, -3 * breath};
    degrees[ForearmLeft] = degrees[ForearmRight] = {-14 - 5 * wave(2 * phase - 0.2F), 0, 0};
    degrees[Tail] = {0, 22 * wave(2 * phase), 0};
    degrees[TailTip] = {0, 12 * wave(2 * phase - 0.15F), -14 * wave(2 * phase - 0.15F)};
    degrees[CapeTop] = {2 + 1.5F * wave(3 * phase), 0, 0};
    degrees[CapeMiddle] = {3 + 3 * wave(3 * phase - 0.15F), 0, 2 * wave(2 * phase)};
    degrees[CapeHem] = {4 + 5 * wave(3 * phase - 0.3F), 0, 3 * wave(2 * phase - 0.2F)};
    return pose;
}

/// Takes two steps on the spot.
Pose walk(float phase)
{
    const float stride = wave(phase);
    Pose pose{.hipShift = {0.015F * wave(phase + 0.25F), -0.045F * stride * stride, 0}};
    auto &degrees = pose.degrees;
    degrees[Hips] = {0, -6 * stride, 0};
    degrees[Chest] = {4, 13 * stride, 2 * wave(phase + 0.25F)};
    degrees[Head] = {-8 + 2 * wave(2 * phase), -6 * stride, 0};
    degrees[Tail] = {6, 16 * wave(phase - 0.15F), 0};
    degrees[TailTip] = {6 * wave(2 * phase), 0, -12 * wave(phase - 0.3F)};
    degrees[CapeTop] = {7 + 2 * wave(2 * phase), 0, 0};
    degrees[CapeMiddle] = {7 + 5 * wave(2 * phase - 0.15F), 0, 3 * stride};
    degrees[CapeHem] = {7 + 8 * wave(2 * phase - 0.3F), 0, 4 * wave(phase - 0.2F)};
    for (const std::size_t side : {0U, 1U}) {
        const float own = phase + 0.5F * static_cast<float>(side);
        const float lift = std::max(0.0F, wave(own + 0.25F));
        const float thigh = -28 * wave(own) - 18 * lift;
        const float shin = 52 * lift * lift;
        degrees[ThighLeft + side] = {thigh, 0, 0};
        degrees[ShinLeft + side] = {shin, 0, 0};
        degrees[FootLeft + side] = {-0.8F * (thigh + shin), 0, 0};
        degrees[ArmLeft + side] = {-8 + 22 * wave(own), 0, 0};
        degrees[ForearmLeft + side] = {-26 + 12 * wave(own - 0.1F), 0, 0};
        degrees[EarLeft + side] = {-5 + 7 * wave(2 * phase - 0.25F), 0, 0};
    }
    return pose;
}

Clip record(const QString &name, float seconds, std::span<const Node> nodes, Pose (*poseAt)(float))
{
    Clip clip{name, seconds};
    for (std::size_t joint = 0; joint < JointCount; ++joint)
        clip.channels.push_back({joint, Channel::Path::Rotation});
    clip.channels.push_back({Hips, Channel::Path::Translation});
    clip.channels.push_back({Eyes, Channel::Path::Scale});

    constexpr float KeysPerSecond = 30;
    const auto keys = std::lround(seconds * KeysPerSecond);
    for (long key = 0; key <= keys; ++key) {
        const float phase = static_cast<float>(key) / static_cast<float>(keys);
        const Pose pose = poseAt(phase);
        for (Channel &channel : clip.channels) {
            channel.seconds.push_back(phase * seconds);
            if (channel.path == Channel::Path::Rotation)
                channel.values.push_back(
                    QQuaternion::fromEulerAngles(pose.degrees[channel.node]).toVector4D());
            else if (channel.path == Channel::Path::Translation)
                channel.values.emplace_back(nodes[Hips].rest.translation + pose.hipShift);
            else
                channel.values.emplace_back(1, pose.eyesOpen, 1, 0);
        }
    }
    return clip;
}

} // namespace

std::vector<Clip> makeClips(std::span<const Node> nodes)
{
    return {record(u"idle"_s, 4, nodes, idle), record(u"walk"_s, 0.9F, nodes, walk)};
}

} // namespace viewfit::fox
