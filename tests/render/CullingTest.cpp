#include "jobs/scene/OpenScene.h"
#include "support/Models.h"
#include "support/Pictures.h"
#include "support/VirtualDisplay.h"

#include <QRandomGenerator>

using namespace viewfit;
using namespace viewfit::test;

class CullingTest : public QObject
{
    Q_OBJECT

public:
    explicit CullingTest(const Graphics &graphics) : m_graphics(graphics) {}

private:
    const Graphics &m_graphics;

private slots:
    void init() { QTest::failOnWarning(); }

    void cullingChangesNoPixel()
    {
        Studio studio(m_graphics, foxScene());
        View view{.canvas = {400, 300, 1}, .zoom = 7, .orbit = Orbit{}.turned(40, 0).panned(3, 1)};
        const QImage culled = studio.shoot(view);
        QCOMPARE_GT(studio.drawn().culled, 20);
        view.cull = false;
        QCOMPARE(countDifferent(studio.shoot(view), culled), 0);
        QCOMPARE(studio.drawn().culled, 0);
    }

    void hiddenTrianglesAreLeftOutOfAnyViewOfACrowdAndNoPixelChanges()
    {
        if (!m_graphics.renderer().software)
            QSKIP("A GPU is given every triangle");
        QRandomGenerator random(6);
        const auto between = [&](double low, double high) {
            return static_cast<float>(low + random.bounded(high - low));
        };
        Studio studio(m_graphics, foxScene({.crowd = 150}));
        for (int round = 0; round < 8; ++round) {
            View view{.canvas = {320, 240, between(1, 2)},
                      .zoom = between(3, 7),
                      .orbit = {between(-180, 180), between(2, 89), {between(-9, 9), 0, between(-9, 9)}},
                      .sun = {between(-180, 180), between(5, 89)}};
            studio.loop.document().setSceneTime(Seconds(between(0, 2)));
            const QImage sifted = studio.shoot(view);
            QCOMPARE_GT(studio.drawn().hiddenTriangles, studio.drawn().triangles / 2);
            view.cull = false;
            QCOMPARE(countDifferent(studio.shoot(view), sifted), 0);
            QCOMPARE(studio.drawn().hiddenTriangles, 0);
        }
    }

    void aBufferTooWideForAGuardBandGetsEveryTriangle()
    {
        if (!m_graphics.renderer().software)
            QSKIP("A GPU is given every triangle");
        Studio studio(m_graphics, foxScene({.crowd = 40}));
        const int widest = m_graphics.renderer().maxTextureSide / 3;
        for (const int width : {widest, widest + 1}) {
            studio.shoot({.canvas = {width, 60, 1}, .zoom = 0.6});
            QCOMPARE(studio.drawn().buffer.width, width);
            QCOMPARE(studio.drawn().hiddenTriangles > 0, width == widest);
        }
    }

    void aBlockOfPixelationIsShadedAlikeHoweverManyPixelsItSpans()
    {
        const auto scene = foxScene({.crowd = 150});
        const auto blocksAt = [&](double renderScale) {
            Studio studio(m_graphics, scene, {.renderScale = renderScale, .pixelSize = 8});
            const QImage picture = studio.shoot({.canvas = {480, 320, 1}, .zoom = 7, .sun = {60, 20}});
            return std::pair(picture.scaled(60, 40), studio.drawn().meshCell);
        };
        const auto [small, cell] = blocksAt(1);
        QVERIFY(cell); // Only a mesh level limits its shadow lookups.
        QCOMPARE(countDifferent(blocksAt(4).first, small), 0);
    }

    void aMovingCrowdCastsOnlyTheShadowsThatShowAndNoPixelChanges()
    {
        if (!m_graphics.renderer().software)
            QSKIP("A GPU is given every triangle");
        QRandomGenerator random(7);
        const auto between = [&](double low, double high) {
            return static_cast<float>(low + random.bounded(high - low));
        };
        Studio studio(m_graphics, foxScene({.crowd = 150}), {.tier1ShadowFrames = 1});
        for (int round = 1; round <= 6; ++round) {
            View view{.canvas = {321, 241, between(1, 2)},
                      .zoom = between(6, 7),
                      .orbit = {between(-180, 180), between(40, 89), {between(-4, 4), 0, between(-4, 4)}},
                      .sun = {between(-180, 180), between(5, 89)}};
            studio.shoot(view);
            const std::int64_t hiddenAtRest = studio.report.hiddenCasters;
            studio.loop.document().setSceneTime(Seconds(0.02 * round));
            const QImage moving = studio.shoot(view);
            QCOMPARE_GT(studio.report.hiddenCasters, hiddenAtRest + 2000);
            view.cull = false;
            QCOMPARE(countDifferent(studio.shoot(view), moving), 0);
        }
    }

    void aShadowThatWasDrawnForOneViewServesNoOther()
    {
        Studio studio(m_graphics, foxScene({.crowd = 150}), {.tier1ShadowFrames = 1});
        View view{.canvas = {320, 240, 1}, .zoom = 7};
        studio.shoot(view);
        studio.loop.document().setSceneTime(Seconds(0.1));
        const Drawn moving = studio.host.settle().drawn;
        QVERIFY(moving.shadowRedrawn);
        QVERIFY(!studio.host.settle().drawn.shadowRedrawn);

        // Two pans within the window. The first redraws it for any view, and so the second need not.
        for (const bool redraws : {true, false}) {
            view.orbit = view.orbit.panned(0.01F, 0);
            studio.loop.document().setView(view);
            QCOMPARE(studio.host.settle().drawn.shadowRedrawn, redraws);
        }
        const QImage panned = studio.host.picture();
        view.cull = false;
        QCOMPARE(countDifferent(studio.shoot(view), panned), 0);
    }

    void cullingChangesNoPixelUnderAnyCameraAndSaysWhatItDropped()
    {
        const auto forest = openScene("forest", {});
        for (const auto &[scene, camera] : {std::pair(forest, CameraKind::Walk),
                                            {forest, CameraKind::TopDown},
                                            {openScene("tiles", {}), CameraKind::Perspective},
                                            {foxScene({.crowd = 40}), CameraKind::Perspective}}) {
            Studio studio(m_graphics, scene, {.drawDistance = 50});
            // A low sun from behind, so that most shadows come from what is out of view.
            View view{.canvas = {200, 120, 1}, .zoom = 2.5, .sun = {10, 20}, .camera = camera};
            const QImage culled = studio.shoot(view);
            const Drawn drawn = studio.drawn();
            view.cull = false;
            QCOMPARE(countDifferent(studio.shoot(view), culled), 0);
            QCOMPARE(studio.drawn().culled, 0);
            QCOMPARE_GT(drawn.culled, 0);
            QCOMPARE_LT(drawn.triangles, studio.drawn().triangles);
        }
    }

    void aCasterOutsideTheViewStillCasts()
    {
        // A wide, flat ball as the ground, and a small one high above the edge of the view.
        Model model = ballModel({.metallic = 0});
        model.nodes = {{.name = "ground", .rest = {{}, {}, {30, 0.01F, 30}}, .mesh = 0},
                       {.name = "caster", .rest = {{0, 20, 20}}, .mesh = 0}};
        const View view{.canvas = {200, 120, 1}, .zoom = 5, .sun = {0, 45}, .camera = CameraKind::TopDown};
        Studio shaded(m_graphics, sceneOf(model, {.level = true}));
        const QImage picture = shaded.shoot(view);
        QCOMPARE(shaded.drawn().culled, 1);
        QCOMPARE_GT(qGray(picture.pixel(10, 10)) - qGray(picture.pixel(100, 60)), 40);
    }
};

int main(int argc, char **argv)
{
    return runWithGraphics<CullingTest>(argc, argv);
}

#include "CullingTest.moc"
