#include "scene/Scene.h"

#include "asset/geometry/AnimatedBounds.h"
#include "scene/Floor.h"
#include "scene/staging/SpawnPoint.h"
#include "scene/staging/StaticBatcher.h"
#include "scene/view/Camera.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <numbers>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

/// The pose texture holds this many matrices.
constexpr std::size_t MaxPosedBones = 2'000'000;

/// In its own letter case if there is one, else in any.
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

const Clip *defaultClip(const ModelAsset &asset)
{
    const auto &clips = asset.model.clips;
    const Clip *idle = findNamed(clips, u"idle"_s);
    return idle || clips.empty() ? idle : &clips.front();
}

/// The figure must have a clip. An empty name is the default's.
std::size_t clipIndexOf(const ModelAsset &asset, const QString &name)
{
    const auto &clips = asset.model.clips;
    return static_cast<std::size_t>(
        (name.isEmpty() ? defaultClip(asset) : &named(asset, clips, u"clip"_s, name)) - clips.data());
}

/// The height that stands for a size: its own, or half its footprint if that is more.
float statureOf(QVector3D size)
{
    return std::max({size.y(), size.x() / 2, size.z() / 2});
}

/// A card that the home view would see only from behind, and so not at all, is also turned round.
QQuaternion uprightOf(const ModelAsset &asset, UpAxis up)
{
    const QQuaternion upright = up == UpAxis::Z ? QQuaternion::fromAxisAndAngle(1, 0, 0, -90) : QQuaternion();
    const QVector3D toViewer = (upright.conjugated() * Orbit{}.rotation()).rotatedVector({0, 0, 1});
    return showsOnlyBacks(asset, toViewer) ? QQuaternion::fromAxisAndAngle(0, 1, 0, 180) * upright : upright;
}

struct Stance
{
    Transform fit;
    float height = 0; ///< Its stature in the world.
    bool wide = false;
};

/// Stands the figure on the origin. It goes by the default clip, since a rig's rest state may be nothing like
/// what is seen, and so that choosing another clip does not resize it.
Stance stanceOf(const ModelAsset &asset, const SceneOptions &options)
{
    const QQuaternion upright = uprightOf(asset, options.up.value_or(asset.model.up));
    Bounds passed;
    QVector3D largest;
    for (const Clip *clip : {defaultClip(asset), static_cast<const Clip *>(nullptr)}) {
        if (statureOf(largest) > 0)
            break;
        for (const Bounds &pose : posedBounds(asset, clip, Affine::from({.rotation = upright}))) {
            passed.add(pose);
            largest = std::ranges::max(largest, pose.size(), {}, statureOf);
        }
    }

    const float stature = statureOf(largest) > 0 ? statureOf(largest) : 1;
    const float scale =
        options.realSize ? asset.model.metresPerUnit : static_cast<float>(options.subjectHeight) / stature;
    // Clear of the floor, or a flat model would fight it for the same depth.
    const QVector3D lift(0, scale * stature / 1000, 0);
    const QVector3D foot(passed.center().x(), passed.min.y(), passed.center().z());
    return {{lift - scale * foot, upright, {scale, scale, scale}}, scale * stature, largest.y() < stature};
}

/// Places in staggered rows, nearest the centre first. Up to the default crowd the spacing is fixed, so one
/// figure fewer moves no other; a larger crowd packs closer to stay on the floor.
std::vector<QVector3D> formation(int count)
{
    constexpr float FieldWidth = 35;
    constexpr float FieldDepth = 26;
    int columns = 7;
    int rows = 5;
    while (columns * rows - (rows + 1) / 2 < count)
        ++(FieldWidth * static_cast<float>(rows) > FieldDepth * static_cast<float>(columns) ? columns : rows);

    std::vector<QVector3D> places;
    for (int row = 0; row < rows; ++row) {
        const int inRow = columns - (row + 1) % 2;
        for (int column = 0; column < inRow; ++column)
            places.emplace_back(
                FieldWidth * static_cast<float>(2 * column + 1 - inRow) / static_cast<float>(2 * columns), 0,
                FieldDepth * static_cast<float>(2 * row + 1 - rows) / static_cast<float>(2 * rows));
    }
    std::ranges::sort(
        places, {}, [](QVector3D place) { return std::tuple(place.lengthSquared(), -place.z(), place.x()); });
    places.resize(static_cast<std::size_t>(count));
    return places;
}

/// Spread evenly over 0 to 1 however many are taken, starting at 0.
double scatter(std::size_t index, double irrational)
{
    return std::fmod(static_cast<double>(index) * irrational, 1.0);
}

void checkFinite(const ModelAsset &asset, const Bounds &reach)
{
    if (!reach.isFinite())
        throw ModelError(u"%1: its size or its clip is out of the range of numbers"_s.arg(asset.name));
}

void placeCopies(Scene &scene, const Stance &stance)
{
    const ModelAsset &asset = *scene.asset;
    const Affine fit = Affine::from(stance.fit);
    // The margin covers what happens between the sweep's steps.
    const Bounds reach = reachOver(asset, scene.clip, fit).grown(stance.height / 20);
    checkFinite(asset, reach);

    const int count = scene.closeUp ? 1 : scene.options.crowd.value_or(SceneOptions::DefaultCrowd);
    const std::size_t most = MaxPosedBones / (asset.bones.size() + asset.morphs.size() / 12 + 2);
    if (std::cmp_greater(count, most))
        throw ModelError(asset.name
                         + u": it has so many moving parts that a crowd can hold at most %L1"_s.arg(most));

    const auto places = count == 1 ? std::vector<QVector3D>(1) : formation(count);
    const auto &tints = asset.model.tints;
    for (std::size_t i = 0; i < places.size(); ++i) {
        constexpr double TurnDegrees = 50;
        const auto turn = static_cast<float>(
            TurnDegrees * std::sin(2 * std::numbers::pi * scatter(i, std::numbers::sqrt2)));
        // Wide copies overlap, and level faces would fight for the same depth.
        const float lift =
            stance.wide ? static_cast<float>(scatter(i, std::numbers::sqrt3)) * stance.height / 100 : 0;
        const Affine place =
            Affine::from({places[i] + QVector3D(0, lift, 0), QQuaternion::fromAxisAndAngle(0, 1, 0, turn)});
        Instance copy{place * fit, reach.mapped(place),
                      scatter(i, std::numbers::phi) * (scene.clip ? scene.clip->seconds : 0)};
        if (!tints.empty())
            copy.tint = tints[i % tints.size()];
        scene.bounds.add(copy.bounds);
        scene.copies.push_back(copy);
    }
}

void frameCloseUp(Scene &scene, float height)
{
    const QQuaternion home = Orbit{}.rotation();
    const Affine toView = Affine::from({.rotation = home.conjugated()}) * scene.copies.front().placement;
    Bounds seen;
    for (const Bounds &pose : posedBounds(*scene.asset, scene.clip, toView))
        seen.add(pose);
    scene.focus = home.rotatedVector(seen.center());
    scene.subjectSpan = QSizeF(seen.size().x(), seen.size().y()).expandedTo({height / 10, height / 10});
}

/// Whether the two make the same world. Most mechanisms are switched as a frame is drawn.
bool buildsAlike(const Scene &a, const Scene &b)
{
    const auto builtFrom = [](const Scene &scene) {
        const SceneOptions &options = scene.options;
        return std::tuple(scene.asset, options.hidden, options.up,
                          options.without.has(Optimization::StaticBatching),
                          options.without.has(Optimization::FaceStripping));
    };
    return (a.world != nullptr) == b.options.showsWorld(*b.asset) && builtFrom(a) == builtFrom(b);
}

/// In metres, with its foothold on the origin.
Affine levelPlacement(const ModelAsset &asset, UpAxis up)
{
    const float scale = asset.model.metresPerUnit;
    const Affine upright = Affine::from({{}, uprightOf(asset, up), {scale, scale, scale}});
    return Affine::from({-spawnPointOf(asset, upright)}) * upright;
}

void composeWorld(Scene &scene, const Scene *alike)
{
    const ModelAsset &asset = *scene.asset;
    const SceneOptions &options = scene.options;
    if (alike) {
        scene.mesh = alike->mesh;
        scene.world = alike->world;
    } else if (asset.makeWorld) {
        scene.mesh = asset.mesh;
        scene.world = std::make_shared<const World>(asset.makeWorld(options.without));
    }
    if (!asset.makeWorld) {
        const Affine placement = levelPlacement(asset, options.up.value_or(asset.model.up));
        if (!alike) {
            scene.mesh = std::make_shared<const Mesh>(animatedPartsOf(asset, options.hidden));
            scene.world = std::make_shared<const World>(batchStatics(
                asset, placement, options.hidden, !options.without.has(Optimization::StaticBatching)));
        }
        const Bounds reach = reachOver(asset, scene.clip, placement);
        checkFinite(asset, reach);
        scene.bounds = reach.grown(reach.size().length() / 100);
        scene.copies.assign(scene.mesh->submeshes.empty() ? 0 : 1, {placement, scene.bounds});
        scene.scale = asset.model.metresPerUnit;
    }
    scene.bounds.add(scene.world->bounds);
    constexpr float EyeHeight = 1.7F;
    scene.focus = {0, EyeHeight, 0};
}

} // namespace

SceneOptions SceneOptions::suitedTo(const ModelAsset &asset) const
{
    SceneOptions suited = *this;
    if (!findNamed(asset.model.clips, clip))
        suited.clip.clear();
    const QSet<QString> names = nodeMeshNames(asset);
    suited.hidden.removeIf([&](const QString &name) { return !names.contains(name); });
    return suited;
}

Scene composeScene(std::shared_ptr<const ModelAsset> asset, const SceneOptions &options, const Scene *before)
{
    if (asset->nodeMeshes.empty() && !asset->makeWorld)
        throw ModelError(u"%1: it has no triangles, lines or points to draw"_s.arg(asset->name));
    // The default clip sizes the figure, whichever is shown.
    const std::vector<std::size_t> clips =
        asset->model.clips.empty() ? std::vector<std::size_t>()
                                   : std::vector{clipIndexOf(*asset, {}), clipIndexOf(*asset, options.clip)};
    if (before && before->asset->isSameModelAs(*asset))
        asset = before->asset;
    Scene scene{.asset = assetForClips(std::move(asset), clips), .options = options};
    const ModelAsset &subject = *scene.asset;
    scene.clip = options.clip.isEmpty() ? defaultClip(subject)
                                        : &named(subject, subject.model.clips, u"clip"_s, options.clip);
    scene.closeUp = options.showsCloseUp(subject);

    QStringList &hidden = scene.options.hidden;
    const QSet<QString> exact = hidden.isEmpty() ? QSet<QString>() : nodeMeshNames(subject);
    for (QString &name : hidden)
        name = exact.contains(name) ? name : named(subject, subject.nodeMeshes, u"part"_s, name).name;
    const Scene *alike = before && buildsAlike(*before, scene) ? before : nullptr;
    if (options.showsWorld(subject)) {
        composeWorld(scene, alike);
        return scene;
    }
    scene.mesh =
        alike ? alike->mesh : subject.meshWithout(hidden, !options.without.has(Optimization::StaticBatching));

    const Stance stance = stanceOf(subject, options);
    scene.scale = stance.fit.scale.x();
    placeCopies(scene, stance);
    scene.focus = QVector3D(0, static_cast<float>(options.subjectHeight) / 2, 0);
    if (scene.closeUp)
        frameCloseUp(scene, stance.height);
    return scene;
}

Scene emptyScene()
{
    const auto nothing = std::make_shared<const ModelAsset>();
    return {.asset = nothing, .mesh = nothing->mesh, .bounds = Floor::bounds()};
}

} // namespace viewfit
