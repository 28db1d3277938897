#include "planner/rules/Explanation.h"
#include "planner/governor/GovernorText.h"
#include "support/Device.h"

#include <QTest>

using namespace viewfit;
using test::Device;

class ExplanationTest : public QObject
{
    Q_OBJECT

private slots:
    void givesTheValueItsReasonAndTheNextZoom()
    {
        const Explanation shadow = explain({}, forecast({}, {.canvas = {1470, 712, 2}}), Lever::Shadow);
        QCOMPARE(shadow.value, "1024");
        QCOMPARE(shadow.reason, "A texel spans 1.5 px on screen, the nearest to 1.6.");
        QCOMPARE(shadow.next, "512 under zoom 0.82 · 2048 from zoom 2.00");
        QCOMPARE(shadow.rungs.at(1), "1024");
        QCOMPARE(shadow.rung, 1);
        const Gauge gauge = shadow.gauge.value_or(Gauge{});
        QVERIFY(gauge.holdsFrom < 1 && gauge.position > 1 && gauge.position < 2 && gauge.holdsTo > 2);
    }

    void aMeshCellPastTheLadderStandsOnItsLastRung()
    {
        const Decision far = forecast({}, {.canvas = {400, 400, 1}, .projection = Projection{100, 0, 50}});
        const Explanation mesh = explain({}, far, Lever::Mesh);
        QCOMPARE(mesh.value, "cell 0.768");
        QCOMPARE(mesh.rung, 0);
        QCOMPARE(mesh.rungs.front(), "0.768");
    }

    void saysWhenHysteresisHoldsALevel()
    {
        Run run({});
        run.step({.canvas = {1470, 712, 2}}, {});
        const Decision decision = run.step({.canvas = {1470, 712, 2}, .zoom = 1.9}, {});
        QCOMPARE(explain({}, decision, Lever::Shadow).reason,
                 "Held until the input is 10% past its threshold; a fresh run would take 2048.");
    }

    void everyValueOnEveryScreenIsExplained()
    {
        for (const Screen &screen : standardScreens()) {
            for (const double zoom : {0.6, 1.2, 7.0}) {
                const Decision decision = forecast({}, {.canvas = screen.canvas, .zoom = zoom});
                for (const Lever lever : {Lever::Density, Lever::Samples, Lever::Shadow, Lever::Floor,
                                          Lever::Mesh, Lever::Tier}) {
                    const Explanation text = explain({}, decision, lever);
                    QVERIFY(text.reason.ends_with('.'));
                    QVERIFY(!text.next.empty());
                    QVERIFY(text.value.find(text.rungs.at(static_cast<std::size_t>(text.rung)))
                                != std::string::npos
                            || lever == Lever::Density);
                }
            }
        }
    }

    void saysWhyTheGovernorActsOrDoesNot()
    {
        const auto after = [](const std::function<Device::Cost(double)> &cost) {
            Device device(cost);
            device.play(20);
            return device.last;
        };
        QCOMPARE(explain({}, after(Device::gpuBound(35)), Lever::Density).reason,
                 "Lowered to 0.8 of native 2: the GPU filled 100% of the frame.");
        QCOMPARE(describe({}, after(Device::gpuBound(10))),
                 "Fast enough at 100 FPS; it steps down under 40.");
        QCOMPARE(describe({}, after(Device::gpuBound(200))),
                 "Slow at 20 FPS, but already at the lowest density.");
        QCOMPARE(describe({}, after([](double) { return Device::Cost{50, 10}; })),
                 "Slow at 20 FPS but not GPU-bound: the GPU filled 20% of the frame.");
        QCOMPARE(describe({}, after([](double) { return Device::Cost{50, 50}; })),
                 "Locked out: 2 steps down failed to gain 10%.");
    }

    void saysWhatPinsTheRate()
    {
        const auto limit = [](double frameMs, std::optional<double> capFps = {}) {
            return describeLimit({.capFps = capFps}, {Milliseconds(frameMs)});
        };
        QCOMPARE(limit(16.7), "Pinned by vsync at 60 Hz");
        QCOMPARE(limit(33.4), "Pinned by vsync to 1 in 2 of 60 Hz");
        QCOMPARE(limit(50, 24), "Pinned by the cap");
        QCOMPARE(limit(27), "Not pinned by vsync (60 Hz)");
    }
};

QTEST_APPLESS_MAIN(ExplanationTest)
#include "ExplanationTest.moc"
