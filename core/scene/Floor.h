#pragma once

#include "asset/geometry/Geometry.h"
#include "scene/Renderable.h"

#include <QImage>

#include <chrono>

namespace viewfit {

/// The concrete board at one scale: a shade a texel, which the floor's shader turns into colour.
struct Floor
{
    static constexpr float Width = 44; ///< World units.
    static constexpr float Depth = 32;
    static constexpr float Thickness = 0.5F;
    static constexpr int ConcreteShade = 128; ///< Darker is dirt and joints, 255 is fresh paint.

    static Bounds bounds() { return {{-Width / 2, -Thickness, -Depth / 2}, {Width / 2, 0, Depth / 2}}; }

    double scale = 1;
    QImage shades; ///< Grayscale8, and a multiple of 4 wide.
    std::chrono::duration<double, std::milli> paintTime{};
};

/// Every scale shows the same concrete, with the markings drawn at its own size. Meant for a worker.
Floor paintFloor(double scale, double texelsPerUnit);

/// Returns the board itself, which every scene with a floor shares.
const std::shared_ptr<const Renderable> &floorSlab();

} // namespace viewfit
