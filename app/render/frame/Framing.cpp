#include "render/frame/Framing.h"

#include <QtMath>

namespace viewfit {

CameraKind cameraKindOf(const Scene &scene, std::optional<CameraKind> chosen)
{
    if (!scene.world)
        return chosen.value_or(CameraKind::Orthographic);
    return chosen.value_or(scene.world->opensWalking ? CameraKind::Walk : CameraKind::Perspective);
}

Framing framingOf(const Scene &scene, const Policy &policy, const Decision &decision,
                  const ViewState &viewState)
{
    const Plan &plan = decision.plan;
    const Inputs &inputs = decision.inputs;
    const CameraKind kind = cameraKindOf(scene, viewState.camera);
    const bool walks = kind == CameraKind::Walk;
    Orbit orbit{
        viewState.yawDegrees, viewState.pitchDegrees, {viewState.pan[0], viewState.pan[1], viewState.pan[2]}};
    // At the home pitch a walker looks level.
    orbit.pitchDegrees =
        kind == CameraKind::TopDown ? 90 : orbit.pitchDegrees - (walks ? Orbit{}.pitchDegrees : 0);

    Framing framing{.focus = scene.focus + orbit.pan};
    if (scene.world)
        framing.focus += QVector3D(0, scene.world->ground(framing.focus.x(), framing.focus.z()), 0);
    // The span is the canvas's and not the buffer's, so the framing holds whichever buffer is drawn into.
    Camera &camera = framing.camera;
    camera = {framing.focus, orbit.rotation(),
              QSizeF(inputs.canvas.cssWidth, inputs.canvas.cssHeight) / plan.cssPerUnit,
              std::max(Camera{}.depth, 2 * scene.bounds.size().length())};
    if (walks || kind == CameraKind::Perspective) {
        // A close-up takes a longer lens, or what is nearest would leave the canvas.
        const double height =
            (inputs.closeUp ? 2 * std::max(inputs.closeUp->viewWidth, inputs.closeUp->viewHeight)
                            : policy.viewHeight)
            / (walks ? policy.homeZoom : inputs.zoom);
        camera.distance =
            static_cast<float>(height / 2 / std::tan(qDegreesToRadians(policy.fieldOfView) / 2));
        camera.depth += camera.distance;
        // A world is walked from inside. What stands on the floor is walked up to.
        if (walks && scene.world)
            camera.target += camera.rotation.rotatedVector({0, 0, -camera.distance});
        else if (walks)
            camera.target += camera.rotation.rotatedVector({0, 0, -camera.distance})
                             + QQuaternion::fromEulerAngles(0, Orbit{}.yawDegrees, 0)
                                   .rotatedVector({0, 0, camera.distance * (scene.closeUp ? 1 : 0.6F)});
        framing.focus = walks ? camera.eye() : framing.focus;
    }
    if ((scene.world || (camera.isPerspective() && !scene.closeUp))
        && !scene.options.without.has(Optimization::DrawDistance))
        framing.drawDistance = static_cast<float>(policy.drawDistance);

    const Sun sun{viewState.sunAzimuthDegrees, viewState.sunElevationDegrees};
    if (scene.world) {
        const QVector3D ahead =
            QQuaternion::fromEulerAngles(0, orbit.yawDegrees, 0).rotatedVector({0, 0, walks ? -0.6F : 0});
        framing.shadowWindow = followShadowWindow(
            scene.bounds, framing.focus + ahead * static_cast<float>(plan.shadowHalfExtent), camera, sun,
            plan.shadowSquare, plan.shadowHalfExtent);
    } else {
        framing.shadowWindow = fitShadowWindow(scene, camera, sun, plan.shadowSquare, plan.shadowHalfExtent);
    }
    return framing;
}

LodRule LodRule::of(const Scene &scene, const Policy &policy, const Plan &plan, const Camera &camera)
{
    if (scene.options.without.has(Optimization::Lods))
        return {};
    if (!camera.isPerspective() || plan.meshReason.cause == Cause::Pinned
        || plan.meshReason.cause == Cause::CloseUp)
        return {static_cast<float>(plan.meshCell.value_or(0))};
    return {0, static_cast<float>(policy.meshCellPixels / (plan.cssPerUnit * plan.pinch * camera.distance))};
}

} // namespace viewfit
