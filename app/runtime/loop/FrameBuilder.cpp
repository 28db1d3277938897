#include "runtime/loop/FrameBuilder.h"

namespace viewfit {
namespace {

constexpr double PointCssSize = 3;

bool hasMoved(const StageFrame &last, const StageFrame &next)
{
    return next.scene->isAnimated()
           && (last.sceneTime != next.sceneTime || last.cosmeticTime != next.cosmeticTime);
}

ShadowChange shadowChange(const StageFrame *last, const StageFrame &next)
{
    if (!last || last->scene != next.scene || last->mesh != next.mesh
        || last->shadowWindow != next.shadowWindow || last->sectors.drawn != next.sectors.drawn
        || last->lods != next.lods || (next.isDeep() && last->camera != next.camera))
        return ShadowChange::Window;
    if (last->shadowIsFleeting
        && (hasMoved(*last, next) || last->camera != next.camera || last->buffer != next.buffer
            || last->pixelation != next.pixelation || !next.cullsHidden))
        return ShadowChange::Window;
    return hasMoved(*last, next) ? ShadowChange::Motion : ShadowChange::None;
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

StageFrame frameFor(std::shared_ptr<const Scene> scene, const Decision &decision, const ViewState &viewState,
                    std::shared_ptr<const Policy> policy)
{
    const Canvas &canvas = decision.inputs.canvas;
    const Framing framing = framingOf(*scene, *policy, decision, viewState);
    const LodRule rule = LodRule::of(*scene, *policy, decision.plan, framing.camera);
    const auto blocks = [&](int css, int pixels) {
        return policy->pixelSize > 0
                   ? static_cast<int>(std::clamp(std::round(css / policy->pixelSize), 1.0, 1.0 * pixels))
                   : 0;
    };
    const PixelSize pixelation{blocks(canvas.cssWidth, decision.buffer.width),
                               blocks(canvas.cssHeight, decision.buffer.height)};
    return {
        .number = decision.frame,
        .buffer = decision.buffer,
        .samples = decision.plan.samples,
        .camera = framing.camera,
        .pointSize = static_cast<float>(
            PointCssSize * (pixelation.width > 0 ? pixelation : decision.buffer).width / canvas.cssWidth),
        .overlay = viewState.overlay,
        .scene = std::move(scene),
        .cullsHidden = viewState.cull,
        .shadowWindow = framing.shadowWindow,
        .time = decision.pace.begunAt,
        .policy = std::move(policy),
        .focus = framing.focus,
        .drawDistance = framing.drawDistance,
        .lodRule = rule,
        .pixelation = pixelation,
    };
}

void pose(StageFrame &frame, Seconds sceneTime, Seconds cosmeticTime)
{
    frame.sceneTime = sceneTime;
    frame.cosmeticTime = cosmeticTime;
    const PoseRequest request{frame.camera,
                              frame.shadowWindow,
                              sceneTime,
                              cosmeticTime,
                              frame.cullsHidden,
                              frame.focus,
                              frame.drawDistance,
                              frame.lodRule,
                              frame.lods.empty() && frame.mesh
                                  ? std::span<const std::shared_ptr<const Mesh>>(&frame.mesh, 1)
                                  : frame.lods};
    frame.poses = frame.scene->world ? poseWorld(*frame.scene, frame.sectors.drawn, request)
                                     : poseCrowd(*frame.scene, request);
}

void FrameBuilder::setScene(std::shared_ptr<const Scene> scene)
{
    m_assets.setScene(std::move(scene));
    m_sceneFrom = m_lastFrame ? m_lastFrame->number + 1 : 0;
}

std::shared_ptr<const StageFrame> FrameBuilder::build(Run &run, const Decision &decision,
                                                      const SceneDocument &document)
{
    const Plan &plan = decision.plan;
    m_assets.update(decision);
    for (const auto &floor : m_assets.floors())
        m_floorCosts[floor->scale].paint = floor->paintTime;

    StageFrame frame =
        frameFor(document.scene(), decision, document.view().viewState(), document.sharedPolicy());
    frame.readBack = run.pacer().isAuditing() || decision.pace.reason == RenderReason::Capture;
    frame.mesh = m_assets.mesh(document.scene()->options.without.has(Optimization::Lods) ? std::nullopt
                                                                                         : plan.meshCell);
    if (document.scene()->world) {
        frame.sectors = m_assets.window().follow(frame.focus, frame.drawDistance,
                                                 Milliseconds(document.sharedPolicy()->buildMs),
                                                 decision.pace.reason == RenderReason::Capture);
    } else {
        frame.lods = frame.lodRule.cellPerRange > 0 ? m_assets.wholeLadder(document.sharedPolicy()->meshCells)
                                                    : MeshLods();
        frame.floor = m_assets.floor(plan.floorScale);
        frame.allFloors = m_assets.floors();
    }
    frame.nextScene = document.nextScene();
    frame.pinned = document.pinned();
    pose(frame, document.sceneTime(), cosmeticTime(plan, document.sceneTime()));

    // An audit draws everything afresh, or it would never see a stale shadow.
    const ShadowChange change =
        decision.pace.reason == RenderReason::Audit ? ShadowChange::Window : shadowChange(lastFrame(), frame);
    if (run.redrawShadow(plan, change, decision.pace.begunAt)) {
        frame.shadowFrame = frame.number;
        // Only a map that the next frame is likely to replace anyway.
        frame.shadowIsFleeting =
            frame.cullsHidden && plan.shadowFrames == 1 && m_lastFrame && hasMoved(*m_lastFrame, frame);
    } else {
        frame.shadowFrame = m_lastFrame->shadowFrame;
        frame.shadowIsFleeting = m_lastFrame->shadowIsFleeting;
    }
    m_lastFrame = std::make_shared<const StageFrame>(std::move(frame));
    return m_lastFrame;
}

void FrameBuilder::noteUploads(const DrawReport &report)
{
    for (const FloorUpload &upload : report.floorUploads)
        m_floorCosts[upload.scale].upload = upload.time;
    if (m_lastFrame && report.frame >= m_sceneFrom)
        m_assets.window().noteUploaded(report.uploadedSectors);
}

} // namespace viewfit
