#pragma once

#include "plan/Units.h"

#include <optional>

namespace viewfit {

/// What a renderer really drew for a plan. It differs where the backend granted something else, a buffer was
/// kept through a resize, or an asset had not arrived.
struct Drawn
{
    PixelSize buffer;
    int samples = 1;

    int shadowSquare = 0;
    PixelSize shadowWindow; ///< The part of the square that is a texture.
    bool shadowRedrawn = false;
    Seconds shadowTime{}; ///< The pose that the shadow shows.
    Seconds cosmeticTime{};

    std::optional<double> floorScale; ///< Absent while a plain stand-in is drawn.
    std::optional<double> meshCell;   ///< Absent for the full mesh.

    std::int64_t triangles = 0; ///< In the main pass, the floor's included.
    int drawCalls = 0;
    int culled = 0; ///< Figures outside the view.
    /// Of `triangles`, those that a software renderer was spared, since they face away or are hidden.
    std::int64_t hiddenTriangles = 0;
    /// Of the buffers, the shadow map, the floor, the mesh and the textures that this frame used, by their
    /// sizes and formats. A driver's padding and compression are not counted.
    std::int64_t memoryBytes = 0;

    bool operator==(const Drawn &) const = default;
};

} // namespace viewfit
