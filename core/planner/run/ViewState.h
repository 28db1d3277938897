#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace viewfit {

/// What is laid over the picture, to show what it is made of.
enum class Overlay : std::uint8_t { None, Wireframe, ShadowTexels, FloorTexels };

enum class CameraKind : std::uint8_t {
    Orthographic,
    Perspective, ///< The zoom moves it in and out.
    TopDown,     ///< Orthographic, and straight down.
    Walk,        ///< At eye height. The zoom narrows its view.
};

/// In the order of CameraKind.
constexpr std::array<std::string_view, 4> CameraNames{"orthographic", "perspective", "top-down", "walk"};

/// What shapes a picture without bearing on its plan: where the camera and the sun stand.
struct ViewState
{
    float yawDegrees = 0;
    float pitchDegrees = 0;
    std::array<float, 3> pan{};
    float sunAzimuthDegrees = 0;
    float sunElevationDegrees = 90;
    bool cull = true;
    Overlay overlay = Overlay::None;
    std::optional<CameraKind> camera; ///< Absent for the one that the scene opens with.

    bool operator==(const ViewState &) const = default;
};

} // namespace viewfit
