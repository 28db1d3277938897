#include "scene/view/Receivers.h"

#include "scene/view/Camera.h"

#include <QTest>

using namespace viewfit;

namespace {

/// 4 × 4 units round a point of the floor, from straight above. The top of the view is towards -z.
CellGrid::Viewpoint fromAbove(float x = 0)
{
    const Camera camera{{x, 0, 0}, Orbit{0, 90}.rotation(), {4, 4}};
    return {camera.view(), camera.visibleRect(), 0.02F, false};
}

/// From +x, at 45 degrees.
CellGrid::Viewpoint sun()
{
    return {Camera{{}, Orbit{90, 45}.rotation()}.view(), {-8, -8, 16, 16}, 0.05F, true};
}

struct Seen
{
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): it throws, which fails the test.
    Receivers receivers = Receivers::between(fromAbove(), sun(), {.pixel = 0.01F, .filter = 0.01F}).value();

    void add(QVector3D a, QVector3D b, QVector3D c)
    {
        const Affine toCells = CellGrid::of(fromAbove()).toCells;
        receivers.add({toCells.map(a), toCells.map(b), toCells.map(c)});
    }

    /// Whether a caster at this point of the world could shade anything.
    bool matters(QVector3D caster) const
    {
        const CellGrid grid = CellGrid::of(sun());
        const QVector3D place = grid.toCells.map(caster);
        return receivers.depths()[grid.cellOf(place)] >= place.z();
    }
};

} // namespace

class ReceiversTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyWhatIsBetweenATriangleAndTheSunMatters()
    {
        Seen seen;
        QVERIFY(!seen.matters({1, 2, 0}));
        seen.add({-0.1F, 1, 0.1F}, {0.1F, 1, 0.1F}, {0, 1, -0.1F});
        QVERIFY(seen.matters({0, 1, 0}));
        QVERIFY(seen.matters({3, 4, 0}));
        QVERIFY(!seen.matters({-0.3F, 0.7F, 0}));
        QVERIFY(seen.matters({3, 4, 0.13F})); // The filter reaches it.
        QVERIFY(!seen.matters({3, 4, 0.3F}));
    }

    void aFaceSeenEdgeOnLooksFurtherButNotWithoutEnd()
    {
        Seen seen;
        seen.add({0, 1, -0.1F}, {0, 1.2F, 0}, {0, 1, 0.1F});
        QVERIFY(seen.matters({3, 4, 0.28F}));
        QVERIFY(!seen.matters({3, 4, 0.4F}));
    }

    void theFloorCountsWhereItShows()
    {
        Seen seen;
        seen.receivers.addFloor([](const Bounds &box) { return box.min.x() >= 100; }); // The right half.
        QVERIFY(seen.matters({-1, 0, 0}));
        QVERIFY(seen.matters({2, 3, 1.9F}));
        QVERIFY(!seen.matters({4, 3, 0}));
        QVERIFY(!seen.matters({2, 3, 2.3F}));
    }

    void sharesAddUp()
    {
        Seen one;
        Seen other;
        one.add({-0.1F, 1, 0.1F}, {0.1F, 1, 0.1F}, {0, 1, -0.1F});
        other.add({-0.1F, 1, 1.1F}, {0.1F, 1, 1.1F}, {0, 1, 0.9F});
        one.receivers.add(other.receivers);
        QVERIFY(one.matters({1, 2, 0}));
        QVERIFY(one.matters({1, 2, 1}));
        QVERIFY(!one.matters({1, 2, 0.5F}));
    }

    void aViewOfTheFloorsEdgeHasNone()
    {
        QVERIFY(Receivers::between(fromAbove(19.9F), sun(), {0.01F, 0.01F}));
        QVERIFY(!Receivers::between(fromAbove(20.1F), sun(), {0.01F, 0.01F}));
        QVERIFY(!Receivers::between({{}, {-2, -2, 4, 4}, 0.02F, false}, sun(), {0.01F, 0.01F})); // Level.
    }
};

QTEST_GUILESS_MAIN(ReceiversTest)
#include "ReceiversTest.moc"
