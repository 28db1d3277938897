#include "scene/staging/Shots.h"

#include "scene/staging/Names.h"
#include "scene/view/Picking.h"

#include <QtMath>

namespace viewfit {

using namespace Qt::StringLiterals;

namespace {

float heightOf(double fieldOfView)
{
    return static_cast<float>(2 * std::tan(qDegreesToRadians(fieldOfView) / 2));
}

StagedShot shotThrough(const Scene &scene, const Rigs &rigs, const ModelCamera &camera)
{
    Lens lens = camera.lens;
    lens.height *= lens.isPerspective ? 1 : scene.scale;
    lens.nearPlane *= scene.scale;
    if (lens.farPlane)
        *lens.farPlane *= scene.scale;
    const auto trackOf = [&](std::size_t node) {
        return NodeTrack(scene.asset->model, node, rigs.clipMoving(node), scene.level->placement);
    };
    StagedShot shot{.name = camera.name, .track = trackOf(camera.node), .aim = camera.aim, .lens = lens};
    if (camera.target)
        shot.target = trackOf(*camera.target);
    if (!scene.bounds.isEmpty())
        shot.focusDistance = scene.bounds.center().distanceToPoint(shot.track.at(0).column(3));
    return shot;
}

StagedShot shotFrom(const Scene &scene, const CameraPose &pose)
{
    const QVector3D position = scene.toWorld(pose.position);
    const QVector3D ahead = scene.toWorld(pose.target) - position;
    const float distance = ahead.length();
    const Lens lens = pose.height ? Lens{false, static_cast<float>(*pose.height), 0}
                                  : Lens{true, heightOf(pose.fieldOfView),
                                         std::clamp(distance / 10, 1e-4F, Lens{}.nearPlane)};
    return {.track = NodeTrack(Affine::from({position})),
            .aim = lookingAlong(unitVector(ahead))
                   * QQuaternion::fromAxisAndAngle(0, 0, 1, static_cast<float>(pose.roll)),
            .lens = lens,
            .focusDistance = distance};
}

StagedShot overviewOf(const Scene &scene)
{
    constexpr double FieldOfView = 40;
    const Bounds bounds = scene.bounds.isEmpty() ? Bounds{{-3, 0, -3}, {3, 2, 3}} : scene.bounds;
    const float distance = std::max(bounds.size().length(), 1e-3F) / heightOf(FieldOfView);
    const QQuaternion home = rotationOf(Orbit{});
    return {.track = NodeTrack(Affine::from({bounds.center() + home.rotatedVector({0, 0, distance})})),
            .aim = home,
            .lens = {true, heightOf(FieldOfView), distance / 200},
            .focusDistance = distance};
}

/// Takes the median depth of a few rays round the middle, so that one pillar in front does not set it.
void focus(StagedShot &shot, const Scene &scene)
{
    shot.focusDistance = std::max({shot.focusDistance, 2 * shot.lens.nearPlane, 1e-3F});
    const Camera camera = shot.cameraAt(shot.seconds, {}, 1, 1, scene.bounds);
    std::vector<Ray> rays;
    for (const double y : {0.3, 0.5, 0.7}) {
        for (const double x : {0.3, 0.5, 0.7})
            rays.push_back(camera.rayThrough({x, y}));
    }
    std::vector<Hit> hits = castRays(scene, rays, shot.seconds);
    std::ranges::sort(hits, {}, &Hit::distance);
    if (hits.empty())
        return;
    // The plan follows from it, and must not change with how the triangles were batched and so rounded.
    const float depth = std::max(camera.nearPlane + hits[(hits.size() - 1) / 2].distance, 1e-3F);
    shot.focusDistance = std::exp2(std::round(64 * std::log2(depth)) / 64);
}

} // namespace

void addShots(Scene &scene, const Rigs &rigs)
{
    const auto &cameras = scene.asset->model.cameras;
    for (const Shot &shot : scene.description.shots) {
        if (const auto *pose = std::get_if<CameraPose>(&shot.camera)) {
            scene.shots.push_back(shotFrom(scene, *pose));
        } else {
            const QString node = QString::fromStdString(std::get<std::string>(shot.camera));
            scene.shots.push_back(shotThrough(
                scene, rigs, cameras[requireName(scene.asset->name, u"camera"_s, namesOf(cameras), node)]));
        }
        scene.shots.back().name = QString::fromStdString(shot.name);
        scene.shots.back().seconds = shot.time;
    }
    if (scene.shots.empty()) {
        for (const ModelCamera &camera : cameras | std::views::take(SceneDescription::MaxShots))
            scene.shots.push_back(shotThrough(scene, rigs, camera));
    }
    for (StagedShot &shot : scene.shots) {
        focus(shot, scene);
        scene.animated |= shot.track.moves() || (shot.target && shot.target->moves());
    }
    if (scene.shots.empty())
        scene.shots.push_back(overviewOf(scene));
}

CameraPose poseOf(const Scene &scene, const Camera &camera, float focusDistance)
{
    // Files keep no more digits than a float had.
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
    const auto inLevel = [&](QVector3D point) {
        Position position = scene.toLevel(point);
        std::ranges::transform(position, position.begin(), rounded);
        return position;
    };
    const QVector3D ahead = -camera.toViewer();
    // An orthographic camera may see what lies behind it, and a pose's does not.
    const float setback = camera.isPerspective ? 0 : std::max(-camera.nearPlane, 0.0F);
    const QVector3D right = (lookingAlong(ahead).conjugated() * camera.rotation).rotatedVector({1, 0, 0});
    CameraPose pose{.position = inLevel(camera.position - setback * ahead),
                    .target = inLevel(camera.position + std::max(focusDistance, 0.01F) * ahead),
                    .roll =
                        std::round(qRadiansToDegrees(std::atan2(right.y(), right.x())) * 100.0) / 100 + 0.0};
    if (camera.isPerspective)
        pose.fieldOfView = std::clamp(rounded(qRadiansToDegrees(2 * std::atan(camera.extent.height() / 2))),
                                      CameraPose::MinFieldOfView, CameraPose::MaxFieldOfView);
    else
        pose.height = std::max(rounded(camera.extent.height()), 1e-4);
    return pose;
}

} // namespace viewfit
