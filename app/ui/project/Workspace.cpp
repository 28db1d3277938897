#include "ui/project/Workspace.h"

#include "jobs/files/Projects.h"

namespace viewfit {

Project Workspace::project() const
{
    Project project{
        .scene = storable(scene.description()),
        .sun = loop.document().view().sun,
        .policy = policy.policy(),
        .screens = screens.ownEntries(),
        .wall = {},
        .camera = cameraOf(loop.document().view()),
        .qa = qa.settings(),
    };
    std::ranges::transform(wall.chosen(), std::back_inserter(project.wall), &QString::toStdString);
    project.camera.screen = view.screenId().toStdString();
    if (!loop.transport().isPlaying())
        project.camera.time = loop.document().sceneTime().count();
    return project;
}

Project Workspace::screenshot(const FrameRecord &frame) const
{
    Project shot = project();
    shot.screens = {};
    shot.wall = Project{}.wall;
    shot.qa = {};
    shot.camera.time = frame.sceneTime.count();
    shot.probing = probingOf(loop.document().view());

    // What hysteresis or load has made of the plan, a fresh run would not come to by itself.
    const Plan &plan = frame.decision.plan;
    const Plan fresh = forecast(*frame.policy, frame.decision.inputs).plan;
    Pins &pins = shot.probing.pins;
    if (plan.density != fresh.density)
        pins.density = plan.density;
    if (plan.samples != fresh.samples)
        pins.samples = plan.samples;
    if (plan.shadowSquare != fresh.shadowSquare)
        pins.shadowSquare = plan.shadowSquare;
    if (plan.floorScale != fresh.floorScale)
        pins.floorScale = plan.floorScale;
    if (plan.meshCell != fresh.meshCell)
        pins.meshCell = plan.meshCell.value_or(Pins::FullMesh);
    if (plan.detailTier != fresh.detailTier)
        pins.detailTier = plan.detailTier;
    return shot;
}

void Workspace::takeLists(const Project &project, bool hasFile) const
{
    screens.lend(hasFile ? std::optional(project.screens) : std::nullopt);
    wall.setChosen(project.wall);
    qa.take(project.qa, hasFile);
}

void Workspace::take(const Project &project, bool hasFile) const
{
    takeLists(project, hasFile);
    policy.adopt(project.policy);
    const QString screen =
        project.camera.canvas ? QString::fromStdString(project.camera.screen) : view.screenId();
    view.show(viewOf(project, loop.document().view().canvas), screen);
    const StagedShot *shot = scene.scene().shotOf(loop.document().view().viewState(scene.scene()));
    loop.document().setSceneTime(Seconds(project.camera.time.value_or(shot ? shot->seconds : 0)));
    scene.setPlaying(!project.camera.time);
}

} // namespace viewfit
