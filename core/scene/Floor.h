#pragma once

#include "asset/geometry/Geometry.h"
#include "scene/Renderable.h"

#include <QImage>

#include <chrono>

namespace viewfit {

/// Holds the concrete board at one scale: a shade per texel, which the floor's shader turns into colour.
struct Floor
{
    static constexpr float Width = 44; ///< These sizes are in world units.
    static constexpr float Depth = 32;
    static constexpr float Thickness = 0.5F;
    static constexpr int ConcreteShade = 128; ///< Darker shades are dirt and joints, and 255 is fresh paint.

    static Bounds bounds() { return {{-Width / 2, -Thickness, -Depth / 2}, {Width / 2, 0, Depth / 2}}; }

    /// Returns the texels of a floor that has this many to a unit.
    static QSize sizeAt(double density) { return {4 * qRound(Width * density / 4), qRound(Depth * density)}; }

    double scale = 1;
    QImage shades; ///< The image is Grayscale8, and a multiple of 4 wide.
    std::chrono::duration<double, std::milli> paintTime{};
};

/// Every scale shows the same concrete, with the markings drawn at its own size. Call it on a worker thread.
Floor paintFloor(double scale, double texelsPerUnit);

/// Returns the board itself, which every scene with a floor shares.
const std::shared_ptr<const Renderable> &floorSlab();

} // namespace viewfit
