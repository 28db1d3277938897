#include "stage/Composer.h"

namespace viewfit {
namespace {

constexpr double PointCssSize = 3;

ShadowChange shadowChange(const StageFrame *last, const StageFrame &next)
{
    if (!last || last->scene != next.scene || last->mesh != next.mesh
        || last->shadowWindow != next.shadowWindow)
        return ShadowChange::Window;
    const bool moved = next.scene->isAnimated()
                       && (last->sceneTime != next.sceneTime || last->cosmeticTime != next.cosmeticTime);
    return moved ? ShadowChange::Motion : ShadowChange::None;
}

} // namespace

CloseUp closeUpOf(const Scene &scene, const Policy &policy)
{
    constexpr double Margin = 1.12;
    const QSizeF span = scene.subjectSpan * Margin * policy.homeZoom;
    return {span.width(), span.height(), scene.bounds.size().length() / 2};
}

Inputs inputsFor(const Scene &scene, const Policy &policy, const View &view, int maxTextureSide)
{
    Inputs inputs = view.inputs();
    if (scene.closeUp)
        inputs.closeUp = closeUpOf(scene, policy);
    inputs.maxTextureSide = maxTextureSide;
    return inputs;
}

StageFrame frameFor(std::shared_ptr<const Scene> scene, const Decision &decision, const Staging &staging)
{
    const Plan &plan = decision.plan;
    const Canvas &canvas = decision.inputs.canvas;
    const Orbit orbit{
        staging.yawDegrees, staging.pitchDegrees, {staging.pan[0], staging.pan[1], staging.pan[2]}};
    const Sun sun{staging.sunAzimuthDegrees, staging.sunElevationDegrees};
    // The span is the canvas's and not the buffer's, so the framing holds whichever buffer is drawn into.
    const Camera camera{scene->focus + orbit.pan, orbit.rotation(),
                        QSizeF(canvas.cssWidth, canvas.cssHeight) / plan.cssPerUnit,
                        std::max(Camera{}.depth, 2 * scene->bounds.size().length())};
    const ShadowWindow shadowWindow =
        fitShadowWindow(*scene, camera, sun, plan.shadowSquare, plan.shadowHalfExtent);
    return {
        .number = decision.frame,
        .buffer = decision.buffer,
        .samples = plan.samples,
        .camera = camera,
        .pointSize = static_cast<float>(PointCssSize * decision.buffer.width / canvas.cssWidth),
        .overlay = staging.overlay,
        .scene = std::move(scene),
        .cullsHidden = staging.cull,
        .shadowWindow = shadowWindow,
    };
}

void pose(StageFrame &frame, Seconds sceneTime, Seconds cosmeticTime)
{
    frame.sceneTime = sceneTime;
    frame.cosmeticTime = cosmeticTime;
    frame.poses = poseCrowd(*frame.scene,
                            {frame.camera, frame.shadowWindow, sceneTime, cosmeticTime, frame.cullsHidden});
}

void Composer::setScene(std::shared_ptr<const Scene> scene)
{
    m_scene = std::move(scene);
    m_assets.setScene(m_scene);
}

std::shared_ptr<const StageFrame> Composer::compose(Run &run, const Decision &decision, const Shot &shot)
{
    const Plan &plan = decision.plan;
    m_assets.update(decision);
    for (const auto &floor : m_assets.floors())
        m_floorCosts[floor->scale].paint = floor->paintTime;

    StageFrame frame = frameFor(m_scene, decision, shot.view.staging());
    frame.readBack = run.pacer().isAuditing() || decision.pace.reason == RenderReason::Capture;
    frame.mesh = m_assets.mesh(plan.meshCell);
    frame.floor = m_assets.floor(plan.floorScale);
    frame.allFloors = m_assets.floors();
    pose(frame, shot.sceneTime, cosmeticTime(plan, shot.sceneTime));

    // An audit draws everything afresh, or it would never see a stale shadow.
    const ShadowChange change =
        decision.pace.reason == RenderReason::Audit ? ShadowChange::Window : shadowChange(lastFrame(), frame);
    frame.shadowFrame =
        run.redrawShadow(plan, change, decision.pace.begunAt) ? frame.number : m_lastFrame->shadowFrame;
    m_lastFrame = std::make_shared<const StageFrame>(std::move(frame));
    return m_lastFrame;
}

void Composer::noteUploads(const DrawReport &report)
{
    for (const FloorUpload &upload : report.floorUploads)
        m_floorCosts[upload.scale].upload = upload.time;
}

} // namespace viewfit
