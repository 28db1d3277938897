#include "scene/staging/Staging.h"

#include "asset/geometry/AnimatedBounds.h"
#include "asset/model/ModelError.h"
#include "scene/staging/Crowd.h"
#include "scene/staging/Level.h"
#include "scene/view/Camera.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

/// Prefers a match in the same letter case, and otherwise takes any.
template <typename Named>
const Named *findNamed(const std::vector<Named> &items, const QString &name)
{
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto found = std::ranges::find_if(
            items, [&](const Named &item) { return item.name.compare(name, sensitivity) == 0; });
        if (found != items.end())
            return &*found;
    }
    return nullptr;
}

template <typename Named>
const Named &named(const ModelAsset &asset, const std::vector<Named> &items, const QString &kind,
                   const QString &name)
{
    if (const Named *found = findNamed(items, name))
        return *found;
    constexpr std::size_t MostListed = 8;
    QStringList names;
    for (const Named &item : std::span(items).first(std::min(items.size(), MostListed)))
        names << item.name;
    if (items.size() > MostListed)
        names << u"and %1 more, which `viewfit info` lists"_s.arg(items.size() - MostListed);
    throw ModelError(u"%1: no %2 named \"%3\"; it has %4"_s.arg(
        asset.name, kind, name, items.empty() ? u"none"_s : names.join(u", ")));
}

QSet<QString> nodeMeshNames(const ModelAsset &asset)
{
    QSet<QString> names;
    for (const NodeMesh &nodeMesh : asset.nodeMeshes)
        names << nodeMesh.name;
    return names;
}

/// The asset must have a clip. An empty name means the default clip.
std::size_t clipIndexOf(const ModelAsset &asset, const QString &name)
{
    const auto &clips = asset.model.clips;
    return static_cast<std::size_t>(
        (name.isEmpty() ? defaultClip(asset) : &named(asset, clips, u"clip"_s, name)) - clips.data());
}

} // namespace

const Clip *defaultClip(const ModelAsset &asset)
{
    const auto &clips = asset.model.clips;
    const Clip *idle = findNamed(clips, u"idle"_s);
    return idle || clips.empty() ? idle : &clips.front();
}

QStringList hiddenIn(const SceneDescription &description)
{
    QStringList names;
    std::ranges::transform(description.hidden, std::back_inserter(names), &QString::fromStdString);
    return names;
}

QQuaternion uprightOf(const Scene &scene)
{
    const QQuaternion upright =
        scene.resolved.up == UpAxis::Z ? QQuaternion::fromAxisAndAngle(1, 0, 0, -90) : QQuaternion();
    const QVector3D toViewer = (upright.conjugated() * rotationOf(Orbit{})).rotatedVector({0, 0, 1});
    return showsOnlyBacks(*scene.asset, toViewer) ? QQuaternion::fromAxisAndAngle(0, 1, 0, 180) * upright
                                                  : upright;
}

Bounds reachOf(const Scene &scene, const Affine &placement)
{
    const Bounds reach = reachOver(*scene.asset, scene.clip, placement);
    if (!reach.isFinite())
        throw ModelError(u"%1: its size or its clip is out of the range of numbers"_s.arg(scene.asset->name));
    return reach;
}

SceneDescription suitedTo(SceneDescription description, const ModelAsset &asset)
{
    if (!findNamed(asset.model.clips, QString::fromStdString(description.clip)))
        description.clip.clear();
    const QSet<QString> names = nodeMeshNames(asset);
    std::erase_if(description.hidden,
                  [&](const std::string &name) { return !names.contains(QString::fromStdString(name)); });
    return description;
}

bool buildsAlike(const Scene &a, const Scene &b)
{
    const auto builtFrom = [](const Scene &scene) {
        return std::tuple(scene.asset, scene.resolved.hidden, scene.resolved.up, scene.description.level,
                          scene.uses(Optimization::StaticBatching), scene.uses(Optimization::FaceStripping));
    };
    return builtFrom(a) == builtFrom(b);
}

Scene beginScene(std::shared_ptr<const ModelAsset> asset, const SceneDescription &description)
{
    // The default clip sizes the asset, whichever is shown.
    const QString clip = QString::fromStdString(description.clip);
    const auto clips = asset->model.clips.empty()
                           ? std::vector<std::size_t>()
                           : std::vector{clipIndexOf(*asset, {}), clipIndexOf(*asset, clip)};
    Scene scene{.description = description, .asset = assetForClips(std::move(asset), clips)};
    const ModelAsset &subject = *scene.asset;
    scene.description.model = subject.name.toStdString();
    scene.clip =
        clip.isEmpty() ? defaultClip(subject) : &named(subject, subject.model.clips, u"clip"_s, clip);
    scene.animated = scene.clip && scene.clip->seconds > 0;

    const QSet<QString> exact = description.hidden.empty() ? QSet<QString>() : nodeMeshNames(subject);
    for (std::string &name : scene.description.hidden) {
        if (const QString typed = QString::fromStdString(name); !exact.contains(typed))
            name = named(subject, subject.nodeMeshes, u"part"_s, typed).name.toStdString();
    }

    SceneDescription &resolved = scene.resolved = scene.description;
    resolved.crowd.reset();
    resolved.closeUp = resolved.level = false;
    resolved.clip = scene.clip ? scene.clip->name.toStdString() : "";
    resolved.up = description.up.value_or(subject.model.up);
    std::ranges::sort(resolved.hidden, {}, &QString::fromStdString);
    return scene;
}

Scene composeScene(std::shared_ptr<const ModelAsset> asset, const SceneDescription &description,
                   const Scene *before)
{
    if (asset->nodeMeshes.empty())
        throw ModelError(u"%1: it has no triangles, lines or points to draw"_s.arg(asset->name));
    if (before && before->asset->isSameModelAs(*asset))
        asset = before->asset;
    Scene scene = beginScene(std::move(asset), description);
    (description.level ? stageLevel : stageOnFloor)(scene,
                                                    before && buildsAlike(*before, scene) ? before : nullptr);
    return scene;
}

} // namespace viewfit
