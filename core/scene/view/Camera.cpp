#include "scene/view/Camera.h"

#include "scene/Floor.h"

#include <algorithm>
#include <cmath>

namespace viewfit {

QQuaternion Orbit::rotation() const
{
    return QQuaternion::fromEulerAngles(-pitchDegrees, yawDegrees, 0);
}

Orbit Orbit::turned(float yaw, float pitch) const
{
    return {std::remainder(yawDegrees + yaw, 360.0F), std::clamp(pitchDegrees + pitch, 2.0F, 89.0F), pan};
}

Orbit Orbit::panned(float right, float up) const
{
    const QVector3D moved = pan + rotation().rotatedVector({right, up, 0});
    const float reach = Floor::bounds().max.length();
    return {yawDegrees, pitchDegrees, moved * std::min(1.0F, reach / moved.length())};
}

Orbit Orbit::walked(float right, float forward, float up, const Bounds &room) const
{
    const QVector3D moved =
        pan + QQuaternion::fromEulerAngles(0, yawDegrees, 0).rotatedVector({right, up, -forward});
    return {yawDegrees, pitchDegrees, room.nearestTo(moved)};
}

QMatrix4x4 Camera::viewProjection() const
{
    const QSizeF half = span / 2 * nearest() / distance;
    const auto right = static_cast<float>(half.width());
    const auto top = static_cast<float>(half.height());
    QMatrix4x4 matrix;
    matrix.frustum(-right, right, -top, top, nearest(), depth);
    matrix.rotate(rotation.conjugated());
    matrix.translate(-eye());
    return matrix;
}

Affine Camera::view() const
{
    return Affine::from({.rotation = rotation.conjugated()}) * Affine::from({.translation = -target});
}

Frustum::Frustum(const Affine &axes, const QRectF &rect, float distance)
{
    // How much of the rectangle's size is seen at a point's depth.
    const QVector4D spread = QVector4D(0, 0, 0, 1) - (distance > 0 ? axes.rows[2] / distance : QVector4D());
    const auto edge = [&](qreal at) { return static_cast<float>(at) * spread; };
    m_planes = {axes.rows[0] - edge(rect.left()), edge(rect.right()) - axes.rows[0],
                axes.rows[1] - edge(rect.top()), edge(rect.bottom()) - axes.rows[1]};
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

} // namespace viewfit
