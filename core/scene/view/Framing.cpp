#include "scene/view/Framing.h"

#include <QtMath>

namespace viewfit {

Framing framingOf(const Scene &scene, const Policy &policy, const Decision &decision,
                  const ViewState &viewState)
{
    const Plan &plan = decision.plan;
    const Inputs &inputs = decision.inputs;
    const CameraRig &rig = scene.rig;
    const CameraKind kind = viewState.camera.value_or(rig.home);
    const bool walks = kind == CameraKind::Walk;
    const auto level = [](float yawDegrees, float ahead) {
        return rotationOf({yawDegrees, 0}).rotatedVector({0, 0, -ahead});
    };

    // At the home pitch a walker looks level.
    Orbit orbit = viewState.orbit;
    orbit.pitchDegrees =
        kind == CameraKind::TopDown ? 90 : orbit.pitchDegrees - (walks ? Orbit{}.pitchDegrees : 0);

    // The span is the canvas's and not the buffer's, so the framing holds whichever buffer is drawn into.
    Framing framing{.focus = rig.focus + panOf(orbit),
                    .span = QSizeF(inputs.canvas.cssWidth, inputs.canvas.cssHeight) / plan.cssPerUnit};
    framing.focus += QVector3D(0, rig.ground(framing.focus.x(), framing.focus.z()), 0);
    const float reach =
        std::max(Camera{}.farPlane, scene.bounds.isEmpty() ? 0 : scene.bounds.size().length());
    Camera &camera = framing.camera = {framing.focus, rotationOf(orbit), framing.span, -reach, reach};

    float distance = 0;
    if (walks || kind == CameraKind::Perspective) {
        // A close-up takes a longer lens, or what is nearest would leave the canvas.
        const auto &closeUp = inputs.closeUp;
        const double height =
            (closeUp ? 2 * std::max(closeUp->viewWidth, closeUp->viewHeight) : policy.viewHeight)
            / (walks ? policy.homeZoom : inputs.zoom);
        distance = static_cast<float>(height / 2 / std::tan(qDegreesToRadians(policy.fieldOfView) / 2));
        if (walks)
            framing.focus -= level(Orbit{}.yawDegrees, distance * rig.walkerSetback);
        camera = {framing.focus + (walks ? 0 : distance) * camera.toViewer(),
                  camera.rotation,
                  framing.span / distance,
                  std::min(distance / 50, 0.2F),
                  2 * reach + distance,
                  true};
    }

    using enum Environment::Fog;
    const Environment::Fog fog = scene.uses(Optimization::DrawDistance) ? scene.environment.fog : Never;
    if (fog == Always || (fog == UnderPerspective && camera.isPerspective))
        framing.drawDistance = static_cast<float>(policy.drawDistance);
    if (scene.uses(Optimization::Lods))
        framing.lodRule = MeshLodRule(policy, plan, distance);

    // A walker has no use for the shadows behind.
    const QVector3D ahead =
        level(orbit.yawDegrees, walks ? 0.6F * static_cast<float>(plan.shadowHalfExtent) : 0);
    framing.shadowWindow = fitShadowWindow(scene, camera, framing.focus + ahead, viewState.sun,
                                           plan.shadowSquare, plan.shadowHalfExtent);
    return framing;
}

std::optional<CloseUp> closeUpOf(const Scene &scene, const Policy &policy)
{
    constexpr double Margin = 1.12;
    if (!scene.rig.subjectSpan)
        return std::nullopt;
    const QSizeF span = *scene.rig.subjectSpan * Margin * policy.homeZoom;
    return CloseUp{span.width(), span.height(), scene.bounds.size().length() / 2};
}

} // namespace viewfit
