#pragma once

#include "asset/geometry/Geometry.h"
#include "planner/run/ViewState.h"

#include <QMatrix4x4>
#include <QRectF>

namespace viewfit {

struct Ray
{
    QVector3D origin;
    QVector3D direction; ///< Distances along the ray count in its length.

    QVector3D at(float distance) const { return origin + distance * direction; }
};

/// Holds a pose and a projection. The camera looks along its own -z.
struct Camera
{
    QVector3D position;
    QQuaternion rotation;
    QSizeF extent{1,
                  1}; ///< So many world units span the canvas. Under perspective, they do so one unit ahead.
    float nearPlane =
        -128; ///< These two count from the position. Only an orthographic camera can see behind it.
    float farPlane = 128;
    bool isPerspective = false;

    /// Maps the world to the camera's axes: right, up, and towards the viewer.
    Affine view() const;
    /// Maps the world to OpenGL's clip space.
    QMatrix4x4 viewProjection() const;
    QVector3D toViewer() const { return rotation.rotatedVector({0, 0, 1}); }

    /// Returns the ray through a point of the canvas, from 0, 0 at its top left to 1, 1. It starts on the
    /// near
    /// plane, and a distance along it is one in depth.
    Ray rayThrough(QPointF share) const;

    bool operator==(const Camera &) const = default;
};

/// Holds the four sides of what a projection shows.
class Frustum
{
public:
    explicit Frustum(const QMatrix4x4 &worldToClip);

    bool mayShow(const Bounds &box) const;

private:
    std::array<QVector4D, 4> m_planes; ///< Each is positive inside.
};

/// Returns the unit vector towards the sun.
QVector3D directionOf(const Sun &sun);

QQuaternion rotationOf(const Orbit &orbit);
QVector3D panOf(const Orbit &orbit);
/// The result stays above the floor.
Orbit turned(const Orbit &orbit, float yawDegrees, float pitchDegrees);
/// Moves the view right and up by world units, as far as the floor reaches.
Orbit panned(const Orbit &orbit, float right, float up);
/// Moves the view along the ground, and then up. The pan stays within `room`.
Orbit walked(const Orbit &orbit, float right, float forward, float up, const Bounds &room);

} // namespace viewfit
