#pragma once

#include <array>
#include <cstdint>

namespace viewfit {

/// What is laid over the picture, to show what it is made of.
enum class Overlay : std::uint8_t { None, Wireframe, ShadowTexels, FloorTexels };

/// What shapes a picture without bearing on its plan: where the camera and the sun stand.
struct Staging
{
    float yawDegrees = 0;
    float pitchDegrees = 0;
    std::array<float, 3> pan{};
    float sunAzimuthDegrees = 0;
    float sunElevationDegrees = 90;
    bool cull = true;
    Overlay overlay = Overlay::None;

    bool operator==(const Staging &) const = default;
};

} // namespace viewfit
