#include "scene/view/StagedShot.h"

namespace viewfit {

QQuaternion lookingAlong(QVector3D ahead)
{
    const bool isVertical = QVector2D(ahead.x(), ahead.z()).length() < 1e-5F;
    return QQuaternion::fromDirection(-ahead, isVertical ? QVector3D(0, 0, ahead.y()) : QVector3D(0, 1, 0));
}

Camera StagedShot::cameraAt(double time, const Orbit &orbit, double magnification, double aspect,
                            const Bounds &scene) const
{
    const Transform pose = track.at(time).decomposed();
    const QQuaternion own =
        (target ? lookingAlong(unitVector(target->at(time).column(3) - pose.translation)) : pose.rotation)
        * aim;
    const QVector3D focus = pose.translation + own.rotatedVector({0, 0, -focusDistance}) + panOf(orbit);
    const QQuaternion rotation =
        QQuaternion::fromAxisAndAngle(0, 1, 0, orbit.yawDegrees - Orbit{}.yawDegrees) * own
        * QQuaternion::fromAxisAndAngle(1, 0, 0, Orbit{}.pitchDegrees - orbit.pitchDegrees);

    // A perspective camera moves in, and an orthographic one narrows its view.
    const float distance = focusDistance / (lens.isPerspective ? static_cast<float>(magnification) : 1);
    const double height = lens.height / (lens.isPerspective ? 1 : magnification);
    const QVector3D position = focus + rotation.rotatedVector({0, 0, distance});
    const float reach =
        scene.isEmpty() ? 0 : position.distanceToPoint(scene.center()) + scene.size().length();
    const float farPlane =
        lens.farPlane.value_or(std::max(reach, 2 * (focusDistance + std::abs(lens.nearPlane))));
    return {position, rotation, {height * aspect, height}, lens.nearPlane, farPlane, lens.isPerspective};
}

} // namespace viewfit
