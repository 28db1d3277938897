#include "import/ReadModel.h"
#include "scene/staging/Shots.h"
#include "scene/staging/Staging.h"
#include "scene/view/Picking.h"
#include "support/Folders.h"
#include "support/Levels.h"
#include "support/Suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace viewfit;
using namespace viewfit::test;

namespace {

std::vector<Instance> instancesOf(const Scene &scene)
{
    std::vector<Instance> instances;
    for (const auto &sector : scene.sectors)
        instances.insert(instances.end(), sector->instances.begin(), sector->instances.end());
    return instances;
}

QVector3D topOf(const Instance &instance, double seconds)
{
    return std::ranges::max(posedPoints(instance, instance.renderable->mesh(), seconds), {}, &QVector3D::y);
}

Camera cameraOf(const Scene &scene, std::size_t shot, double seconds = 0, double aspect = 2)
{
    return scene.shots.at(shot).cameraAt(seconds, {}, 1, aspect, scene.bounds);
}

/// Two copies of the skinned triangle, each with a skeleton and a clip of its own.
GltfWriter twoRigs()
{
    GltfWriter gltf = actor();
    gltf.set("nodes", R"([{"mesh": 0, "skin": 0}, {}, {"children": [1]},
                          {"mesh": 0, "skin": 1}, {}, {"children": [4], "translation": [0, 0, 10]}])");
    gltf.set("scenes/0/nodes", "[0, 2, 3, 5]").set("skins/1/joints", "[5, 4]");
    return gltf.set("animations/1/channels/0/target/node", "4");
}

} // namespace

/// Stages levels with a cast, cameras and shots, and draws nothing.
class AuthoredTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    std::string saved(const QString &name, const QByteArray &bytes) const
    {
        return writeFile(m_folder.filePath(name), bytes).toStdString();
    }

    QString refusalOf(const SceneDescription &description) const
    {
        return errorOf([&] { openScene(description); }).remove(m_folder.path() + '/');
    }

private slots:
    void eachMemberHasItsPlaceClipAndVariant()
    {
        const std::string hero = saved("hero.gltf", actor().text());
        const auto scene = openScene({.model = "empty",
                                      .cast = {{hero, {10, 1, 0}},
                                               {hero, {0, 0, -5}, 90, 2, "WALK", "angry"},
                                               {.model = hero, .hidden = true}}});
        const std::vector<Instance> cast = instancesOf(*scene);
        QCOMPARE(cast.size(), 2);
        QVERIFY(isNear(topOf(cast[0], 1), {12, 3, 0}));
        QVERIFY(isNear(topOf(cast[1], 1), {0, 4, 1}));
        const auto colorOf = [](const Instance &one) {
            return one.renderable->materialOf(one.renderable->mesh().submeshes.at(0)).baseColor;
        };
        QCOMPARE(colorOf(cast[0]), QVector4D(1, 1, 1, 1));
        QCOMPARE(colorOf(cast[1]), QVector4D(1, 0, 0, 1));
        QCOMPARE(scene->resolved.cast[0].clip, "idle");
        QVERIFY(!scene->hasFloor && scene->animated);
    }

    void aFileIsReadOnceHoweverOftenItIsCastAndAnEditReadsNothing()
    {
        SceneDescription description{.model = saved("wall.gltf", wall().text())};
        description.cast.assign(50, {saved("hero.gltf", actor().text())});
        const auto scene = openScene(description);
        QCOMPARE(scene->models().size(), 2);
        QCOMPARE(scene->renderables.size(), 2);

        description.cast[7].at = {1, 2, 3};
        const Scene edited = stageScene(scene->asset, description, scene.get());
        QCOMPARE(edited.level, scene->level);
        QCOMPARE(edited.cast, scene->cast);
    }

    void eachRigOfOneFilePlaysItsOwnClip()
    {
        const auto scene = openScene({.model = saved("pair.gltf", twoRigs().text())});
        const std::vector<Instance> rigs = instancesOf(*scene);
        QCOMPARE(rigs.size(), 2);
        QVERIFY(isNear(topOf(rigs[0], 1), {2, 2, 0}));
        QVERIFY(isNear(topOf(rigs[1], 1), {-3, 2, 10}));
    }

    void everyFigureHasLods()
    {
        const auto scene = openScene({.model = "empty", .cast = {{"crowd"}, {saved("ball.obj", ballObj())}}});
        QCOMPARE(instancesOf(*scene).size(), 2);
        for (const Instance &member : instancesOf(*scene))
            QCOMPARE_LT(4 * member.renderable->lods.back()->triangles(),
                        member.renderable->mesh().triangles());
    }

    void aFileWithACameraALightOrSeveralRigsIsAScene()
    {
        GltfWriter lit;
        addLight(lit, R"({"type": "point"})");
        for (const GltfWriter &gltf : {wall(), lit, twoRigs()}) {
            const ModelAsset asset = openBytes(m_folder.filePath("any.gltf"), gltf.text());
            QCOMPARE(stagingOf({}, asset), StagingKind::Authored);
            QCOMPARE(stagingOf({.crowd = 3}, asset), StagingKind::Crowd);
            QCOMPARE(stagingOf({.closeUp = true}, asset), StagingKind::CloseUp);
        }
        QCOMPARE(stagingOf({}, openBytes(m_folder.filePath("any.gltf"), actor().text())), StagingKind::Crowd);
    }

    void aLevelMayHoldOnlyACamera()
    {
        GltfWriter gltf = wall();
        gltf.set("nodes/0", "{}");
        const auto scene = openScene({.model = saved("rig.gltf", gltf.text()), .cast = {{"crowd"}}});
        QCOMPARE(scene->namedShots().size(), 1);
        QCOMPARE(instancesOf(*scene).size(), 1);
    }

    void aCameraFollowsItsParentRollsAndKeepsItsHeight()
    {
        GltfWriter gltf = wall();
        gltf.add<float>("SCALAR", {0, 2});
        gltf.add<float>("VEC3", {0, 0, 0, 0, 8, 0});
        gltf.set("cameras/1",
                 R"({"type": "perspective", "perspective": {"yfov": 1, "aspectRatio": 5, "znear": 0.5}})");
        addNode(gltf, R"({"children": [3], "rotation": [0, 0.70710678, 0, 0.70710678]})");
        gltf.set(
            "nodes/3",
            R"({"name": "crane", "camera": 1, "translation": [0, 0, 3], "rotation": [0, 0, 0.70710678, 0.70710678]})");
        gltf.set("animations", R"([{"samplers": [{"input": 5, "output": 6}],
                                    "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}])");
        const auto scene = openScene({.model = saved("crane.gltf", gltf.text())});
        QCOMPARE(scene->shots.at(0).name, "front");
        QCOMPARE(cameraOf(*scene, 0).extent, QSizeF(8, 4));
        QVERIFY(!cameraOf(*scene, 0).isPerspective);

        const Camera crane = cameraOf(*scene, 1, 0.5);
        QVERIFY(scene->animated);
        QVERIFY(isNear(crane.position, {3, 2, 0}));
        QVERIFY(isNear(crane.toViewer(), {1, 0, 0}));
        QVERIFY(isNear(crane.rotation.rotatedVector({1, 0, 0}), {0, 1, 0}));
        QCOMPARE(float(crane.extent.height()), 2 * std::tan(0.5F));
        QCOMPARE(crane.extent.width(), 2 * crane.extent.height());
        QCOMPARE(crane.nearPlane, 0.5F);
    }

    void aCameraIgnoresItsOwnScale()
    {
        for (const QByteArray scale : {"[0, 0, 0]", "[0, 1, 1]", "[0.01, 3, 7]"}) {
            GltfWriter gltf = wall();
            addNode(
                gltf,
                R"({"camera": 0, "translation": [3, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "scale": )"
                    + scale + '}');
            const Camera side = cameraOf(*openScene({.model = saved("side.gltf", gltf.text())}), 1);
            QVERIFY2(isNear(side.position, {3, 0, 0}) && isNear(side.toViewer(), {1, 0, 0}), scale);
            QCOMPARE(side.extent, QSizeF(8, 4));
        }
    }

    void aSavedPoseGivesTheSameCamera()
    {
        QRandomGenerator random(5);
        const auto anywhere = [&] {
            return Position{random.bounded(20.0) - 10, random.bounded(20.0) - 10, random.bounded(20.0) - 10};
        };
        for (int trial = 0; trial < 40; ++trial) {
            const CameraPose pose{anywhere(), anywhere(), 5 + random.bounded(100.0),
                                  random.bounded(340.0) - 170,
                                  trial % 4 == 0 ? std::optional(7.0) : std::nullopt};
            const auto scene = openScene({.model = "empty", .shots = {{"first", 0, pose}}});
            const Camera first = cameraOf(*scene, 0);
            const Camera again = cameraOf(
                *openScene({.model = "empty", .shots = {{"again", 0, poseOf(*scene, first, 6)}}}), 0);
            QVERIFY(isNear(first.position, scene->toWorld(pose.position)));
            QVERIFY(isNear(again.position, first.position, 1e-3F));
            QVERIFY(isNear(again.rotation.rotatedVector({1, 2, 3}), first.rotation.rotatedVector({1, 2, 3}),
                           2e-3F));
            QCOMPARE_LT(std::abs(again.extent.height() - first.extent.height()), 1e-4);
            QCOMPARE(again.isPerspective, first.isPerspective);
        }
    }

    void aRayFindsTheMemberWhereItsClipHasIt()
    {
        const auto scene = openScene({.model = saved("wall.gltf", wall().text()),
                                      .cast = {{saved("hero.gltf", actor().text()), {-1, -1, 1}}}});
        const Ray ray{{-0.9F, 0.5F, 5}, {0, 0, -1}};
        QCOMPARE(castRay(*scene, ray, 0).value_or(Hit{}).distance, 4.0F);
        QCOMPARE(castRay(*scene, ray, 1).value_or(Hit{}).distance, 5.0F);
    }

    void whatIsMissingIsNamedWithTheNearestName()
    {
        const std::string level = saved("wall.gltf", wall().text());
        const std::string hero = saved("hero.gltf", actor().text());
        saved("sunset.hdr", evenPanorama(1));
        const auto path = [&](const char *name) { return m_folder.filePath(name).toStdString(); };
        QCOMPARE(refusalOf({.model = level, .cast = {{path("herro.gltf")}}}),
                 "herro.gltf: this model of the cast is not there; did you mean hero.gltf?");
        QCOMPARE(refusalOf({.model = level, .environment = path("sunsett.hdr")}),
                 "sunsett.hdr: this environment is not there; did you mean sunset.hdr?");
        QCOMPARE(refusalOf({.model = level, .cast = {{.model = hero, .clip = "wlak"}}}),
                 R"(hero.gltf: no clip named "wlak"; did you mean "walk"? It has idle, walk)");
        QCOMPARE(refusalOf({.model = level, .cast = {{.model = hero, .variant = "agry"}}}),
                 R"(hero.gltf: no variant named "agry"; did you mean "angry"? It has angry)");
        QCOMPARE(refusalOf({.model = level, .shots = {{"shot", 0, "frnt"}}}),
                 R"(wall.gltf: no camera named "frnt"; did you mean "front"? It has front)");
        QCOMPARE(refusalOf({.model = level, .environment = saved("torn.hdr", evenPanorama(1).left(200))}),
                 "torn.hdr: not a sound .hdr or .exr picture");
        QVERIFY(refusalOf({.model = level, .cast = {{saved("torn.glb", actor().binary().left(90))}}})
                    .startsWith("torn.glb: "));
    }

    void noSampleModelNeedsAStandIn()
    {
        SHARED_FILE(models, "models");
        int opened = 0;
        for (QDirIterator each(models, {"*.gltf", "*.glb"}, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext(); ++opened) {
            ImportContext context(each.next());
            const QStringList warnings = readModel(context).warnings;
            QVERIFY2(warnings.filter(QRegularExpression("KHR_|stand|texture|light")).isEmpty(),
                     qPrintable(each.filePath() + ": " + warnings.join("; ")));
        }
        QCOMPARE_GT(opened, 10);
    }
};

VIEWFIT_SUITE(AuthoredTest, runHeadless);

#include "AuthoredTest.moc"
