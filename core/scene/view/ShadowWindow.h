#pragma once

#include "scene/Scene.h"
#include "scene/view/Camera.h"

#include <QMatrix4x4>

namespace viewfit {

/// Covers the part of the shadow square that a view can show. The square's texel grid is fixed in the world,
/// so a window that moves over it never makes a shadow shimmer.
struct ShadowWindow
{
    int square = 0;
    QRect texels; ///< They count from the square's centre, along the light's right and up.
    float unitsPerTexel = 0;
    QVector3D toSun;
    QVector3D center; ///< The square is centred on this point in the world.
    float nearZ = 0;  ///< These two bound the casters' depth, along the light's z.
    float farZ = 0;
    /// Shadows fade towards the edges of a square that follows the camera. This is its middle, in the units
    /// of view().
    std::optional<QVector2D> fadesFrom;

    /// Maps the world to axes through the square's centre: right, up, and towards the sun.
    Affine view() const;
    /// Returns the window in the units of view().
    QRectF rect() const;
    /// Maps the world to OpenGL's clip space.
    QMatrix4x4 viewProjection() const;

    bool operator==(const ShadowWindow &) const = default;
};

/// Returns the smallest window, in whole blocks of texels, that holds every shadow which the camera can see.
/// The square lies round the scene's own centre for it, or round the whole scene if that fits, or else round
/// `followed`.
ShadowWindow fitShadowWindow(const Scene &scene, const Camera &camera, QVector3D followed, QVector3D toSun,
                             int square, double halfExtent);

} // namespace viewfit
