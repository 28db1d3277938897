#pragma once

#include "asset/geometry/Geometry.h"

#include <QMatrix4x4>
#include <QRectF>

namespace viewfit {

/// Where the user has turned and moved the camera. The zoom is an input of the plan instead.
struct Orbit
{
    float yawDegrees = 20;
    float pitchDegrees = 30; ///< Above the horizon.
    QVector3D pan;           ///< From the scene's focus, in world units.

    QQuaternion rotation() const;

    /// Stays above the floor.
    Orbit turned(float yaw, float pitch) const;
    /// Moves the view right and up by world units, as far as the floor reaches.
    Orbit panned(float right, float up) const;
    /// Moves it level with the ground, and then up. The pan stays within `room`.
    Orbit walked(float right, float forward, float up, const Bounds &room) const;

    bool operator==(const Orbit &) const = default;
};

/// It looks along its own -z, at `target`.
struct Camera
{
    QVector3D target;
    QQuaternion rotation;
    QSizeF span;        ///< World units across the canvas, at the target.
    float depth = 256;  ///< How far it sees: from its eye, or else with half of that in front of the target.
    float distance = 0; ///< From its eye to the target. An orthographic camera has no eye, and 0 here.

    bool isPerspective() const { return distance > 0; }
    QVector3D eye() const { return target + rotation.rotatedVector({0, 0, distance}); }
    /// Under perspective, the least distance that it sees.
    float nearest() const { return std::min(distance / 50, 0.2F); }
    /// Under perspective, from the world to OpenGL's clip space.
    QMatrix4x4 viewProjection() const;

    /// From the world to axes through the target: right, up, and towards the viewer.
    Affine view() const;
    QRectF visibleRect() const { return {QPointF(-span.width() / 2, -span.height() / 2), span}; }

    bool operator==(const Camera &) const = default;
};

/// The four sides of what a camera sees.
class Frustum
{
public:
    explicit Frustum(const Camera &camera) : Frustum(camera.view(), camera.visibleRect(), camera.distance) {}
    /// What passes through `rect`, from an eye so far along the z axis of `axes`, or with none along that
    /// axis.
    Frustum(const Affine &axes, const QRectF &rect, float distance = 0);

    bool mayShow(const Bounds &box) const;

private:
    std::array<QVector4D, 4> m_planes; ///< Positive inside.
};

} // namespace viewfit
