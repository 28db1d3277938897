#include "scene/view/Camera.h"

#include "scene/Floor.h"

namespace viewfit {
namespace {

Orbit withPan(const Orbit &orbit, QVector3D pan)
{
    return {orbit.yawDegrees, orbit.pitchDegrees, {pan.x(), pan.y(), pan.z()}};
}

} // namespace

Affine Camera::view() const
{
    return Affine::from({.rotation = rotation.conjugated()}) * Affine::from({.translation = -position});
}

QMatrix4x4 Camera::viewProjection() const
{
    const QSizeF half = extent / 2 * (isPerspective ? nearPlane : 1);
    const auto right = static_cast<float>(half.width());
    const auto top = static_cast<float>(half.height());
    QMatrix4x4 matrix;
    if (isPerspective)
        matrix.frustum(-right, right, -top, top, nearPlane, farPlane);
    else
        matrix.ortho(-right, right, -top, top, nearPlane, farPlane);
    matrix.rotate(rotation.conjugated());
    matrix.translate(-position);
    return matrix;
}

Ray Camera::rayThrough(QPointF share) const
{
    const QVector3D across = rotation.rotatedVector(
        QVector3D(QPointF((share.x() - 0.5) * extent.width(), (0.5 - share.y()) * extent.height())));
    const Ray ray = isPerspective ? Ray{position, across - toViewer()} : Ray{position + across, -toViewer()};
    return {ray.at(nearPlane), ray.direction};
}

Frustum::Frustum(const QMatrix4x4 &worldToClip)
{
    const QVector4D w = worldToClip.row(3);
    m_planes = {w + worldToClip.row(0), w - worldToClip.row(0), w + worldToClip.row(1),
                w - worldToClip.row(1)};
}

bool Frustum::mayShow(const Bounds &box) const
{
    return std::ranges::all_of(m_planes, [&](const QVector4D &plane) {
        float inmost = plane.w();
        for (int axis = 0; axis < 3; ++axis)
            inmost += plane[axis] * (plane[axis] > 0 ? box.max[axis] : box.min[axis]);
        return inmost >= 0;
    });
}

QVector3D directionOf(const Sun &sun)
{
    return QQuaternion::fromEulerAngles(-sun.elevationDegrees, sun.azimuthDegrees, 0)
        .rotatedVector({0, 0, 1});
}

QQuaternion rotationOf(const Orbit &orbit)
{
    return QQuaternion::fromEulerAngles(-orbit.pitchDegrees, orbit.yawDegrees, 0);
}

QVector3D panOf(const Orbit &orbit)
{
    return {orbit.pan[0], orbit.pan[1], orbit.pan[2]};
}

Orbit turned(const Orbit &orbit, float yawDegrees, float pitchDegrees)
{
    return {std::remainder(orbit.yawDegrees + yawDegrees, 360.0F),
            std::clamp(orbit.pitchDegrees + pitchDegrees, 2.0F, 89.0F), orbit.pan};
}

Orbit panned(const Orbit &orbit, float right, float up)
{
    const QVector3D moved = panOf(orbit) + rotationOf(orbit).rotatedVector({right, up, 0});
    return withPan(orbit, moved * std::min(1.0F, Floor::bounds().max.length() / moved.length()));
}

Orbit walked(const Orbit &orbit, float right, float forward, float up, const Bounds &room)
{
    const QVector3D step =
        QQuaternion::fromEulerAngles(0, orbit.yawDegrees, 0).rotatedVector({right, up, -forward});
    return withPan(orbit, room.nearestTo(panOf(orbit) + step));
}

} // namespace viewfit
