#include "asset/occlusion/Occlusion.h"
#include "support/Models.h"

#include <QRandomGenerator>

using namespace viewfit;
using namespace viewfit::test;

namespace {

/// Squares of side 1 that face +z, each of 8 × 8 small ones, with their lower left corners at these places.
Patchwork sheets(const std::vector<QVector3D> &places, const Material &material = {})
{
    Primitive all;
    for (const QVector3D place : places) {
        const auto first = static_cast<std::uint32_t>(all.vertices.size());
        for (int y = 0; y <= 8; ++y) {
            for (int x = 0; x <= 8; ++x)
                all.vertices.push_back(
                    {.position = place + QVector3D(QPoint(x, y)) / 8, .normal = {0, 0, 1}});
        }
        for (std::uint32_t square = 0; square < 64; ++square) {
            for (const std::uint32_t corner : {0, 1, 10, 0, 10, 9})
                all.indices.push_back(first + square / 8 * 9 + square % 8 + corner);
        }
    }
    const ModelAsset asset =
        buildAsset("sheets", {.nodes = {{.mesh = 0}}, .meshes = {{all}}, .materials = {material}});
    return patchworkOf(asset, *asset.mesh);
}

/// Looks along -z at 8 × 8 units round the origin.
struct Viewer : Occlusion
{
    explicit Viewer(bool seesBacks = false) { start({{}, {-4, -4, 8, 8}, 0.02F, seesBacks}); }

    std::size_t sees(const Patchwork &patchwork, const Transform &place = {})
    {
        std::vector<Triangle> shown;
        add(patchwork, std::array{Affine::from(place)}, shown);
        sift();
        return shown.size();
    }
};

/// Where the z axis passes through the triangle.
std::optional<float> heightOverOrigin(QVector3D a, QVector3D b, QVector3D c)
{
    const auto area = [](QVector3D from, QVector3D to) { return from.x() * to.y() - from.y() * to.x(); };
    const QVector3D shares =
        QVector3D(area(b, c), area(c, a), area(a, b)) / (area(b, c) + area(c, a) + area(a, b));
    if (shares.x() > 0 && shares.y() > 0 && shares.z() > 0)
        return QVector3D::dotProduct(shares, {a.z(), b.z(), c.z()});
    return std::nullopt;
}

const Transform SmallAndBehind{{0.25F, 0.25F, -1}, {}, {0.5F, 0.5F, 0.5F}};
constexpr QQuaternion HalfTurn(0, 0, 1, 0);

} // namespace

class OcclusionTest : public QObject
{
    Q_OBJECT

private slots:
    void shellsAreJoinedByTheirEdges()
    {
        const Patchwork two = sheets({{0, 0, 0}, {1, 1, 0}}); // They touch at a corner.
        QCOMPARE(two.shells.size(), 2U);
        QCOMPARE(two.shells[1].corners.size(), 81U);
        qsizetype openEdges = 0;
        for (const Patchwork::Face &face : two.shells[1].faces)
            openEdges += std::ranges::count(face.neighbours, Patchwork::Nobody);
        QCOMPARE(openEdges, 32);
        QCOMPARE(sheets({{0, 0, 0}, {1, 0, 0}}).shells.size(), 1U);
    }

    void whatCanBeSeenThroughTakesNoPart()
    {
        QVERIFY(sheets({{}}, {.alpha = Material::Alpha::Mask}).shells.empty());
        QVERIFY(sheets({{}}, {.alpha = Material::Alpha::Blend}).shells.empty());
    }

    void manySmallTrianglesHideWhatIsBehindThemAndNotWhatIsInFront()
    {
        Viewer viewer;
        const Patchwork sheet = sheets({{}});
        QCOMPARE(viewer.sees(sheet), 128U);
        QCOMPARE(viewer.sees(sheet, SmallAndBehind), 0U);
        QCOMPARE(viewer.sees(sheet), 128U); // At the same depth, the renderer decides.
        QCOMPARE(viewer.sees(sheet, {{0.25F, 0.25F, 0.001F}, {}, {0.5F, 0.5F, 0.5F}}), 128U);
    }

    void aSheetHidesWhatLiesJustBehindItHoweverSteepItIs()
    {
        for (const auto &[degrees, gap] : {std::pair(0.0F, 0.002F), {82.0F, 0.2F}}) {
            const QQuaternion tilt = QQuaternion::fromAxisAndAngle({1, 0, 0}, degrees);
            const QVector3D inset = tilt.rotatedVector({0.25F, 0.25F, 0});
            Viewer viewer;
            viewer.sees(sheets({{}}), {{}, tilt});
            QCOMPARE(viewer.sees(sheets({{}}), {inset - QVector3D(0, 0, gap), tilt, {0.5F, 0.5F, 0.5F}}), 0U);
        }
    }

    void aSliverThatRoundingCouldBringToTheFrontRemains()
    {
        Viewer viewer;
        viewer.sees(sheets({{}}));
        const auto edgeOn = [](float width) { // In cells, 5 behind the sheet.
            return Occlusion::Triangle{{QVector3D(220, 220, 5), {221, 220, 5}, {220, 220 + width, 10}}, 0};
        };
        QVERIFY(viewer.hides(edgeOn(0.1F)));
        QVERIFY(!viewer.hides(edgeOn(0.001F)));
    }

    void theNearestGoFirstInWhateverOrderTheyCame()
    {
        const Patchwork sheet = sheets({{}});
        std::vector<Occlusion::Triangle> behind;
        std::vector<Occlusion::Triangle> before;
        Viewer viewer;
        viewer.add(sheet, std::array{Affine::from(SmallAndBehind)}, behind);
        viewer.add(sheet, std::array{Affine()}, before);
        viewer.sift();
        QCOMPARE(behind.size(), 0U);
        QCOMPARE(before.size(), 128U);
    }

    void limitsThatItStartsWithHideToo()
    {
        const Occlusion::Viewpoint viewpoint{{}, {-4, -4, 8, 8}, 0.02F, false};
        Viewer viewer;
        viewer.start(viewpoint, std::vector(CellGrid::of(viewpoint).cells(), 25.0F)); // Half a unit deep.
        QCOMPARE(viewer.sees(sheets({{}}), SmallAndBehind), 0U);
        QCOMPARE(viewer.sees(sheets({{0, 0, -0.4F}})), 128U);
    }

    void whateverARayMeetsFirstInAHeapOfCrumpledSheetsRemains()
    {
        QRandomGenerator random(3);
        const auto upTo = [&](float most) { return most * static_cast<float>(random.bounded(2.0) - 1); };
        Patchwork crumpled = sheets({{}}, {.doubleSided = true});
        Patchwork::Shell &shell = crumpled.shells.front();
        for (Patchwork::Corner &corner : shell.corners)
            corner.position += QVector3D(upTo(0.05F), upTo(0.05F), upTo(0.08F));
        shell.reaches.front().second = shell.reaches.front().second.grown(0.08F);

        Viewer viewer;
        std::vector<std::vector<Occlusion::Triangle>> shown(40);
        std::vector<Affine> places;
        for (auto &triangles : shown) {
            places.push_back(Affine::from({{upTo(0.4F) - 0.5F, upTo(0.4F) - 0.5F, upTo(0.5F)},
                                           QQuaternion::fromEulerAngles(upTo(80), upTo(80), upTo(30))}));
            viewer.add(crumpled, std::span(places).last(1), triangles);
        }
        viewer.sift();
        std::size_t remaining = 0;
        for (auto &triangles : shown) {
            std::erase_if(triangles, [&](const auto &triangle) { return viewer.hides(triangle); });
            remaining += triangles.size();
        }
        QCOMPARE_LT(remaining, shown.size() * 128 / 2);

        for (int ray = 0; ray < 2000; ++ray) {
            const QVector3D at(upTo(0.9F), upTo(0.9F), 0);
            std::tuple<float, std::size_t, std::uint32_t> first(-Bounds::Far, 0, 0);
            for (std::size_t copy = 0; copy < places.size(); ++copy) {
                for (const Patchwork::Face &face : shell.faces) {
                    const auto corner = [&](int i) {
                        return places[copy].map(shell.corners[face.corners[i]].position) - at;
                    };
                    if (const auto height = heightOverOrigin(corner(0), corner(1), corner(2)))
                        first = std::max(first, {*height, copy, face.firstIndex});
                }
            }
            const auto [height, copy, index] = first;
            QVERIFY(height == -Bounds::Far
                    || std::ranges::count(shown[copy], index, &Occlusion::Triangle::firstIndex) == 1);
        }
    }

    void aCopyHidesItsOwnFarSide()
    {
        // Of the 4 × 4 squares that the near sheet covers, a row and a column touch its rim.
        QCOMPARE(Viewer().sees(sheets({{0.5F, 0.5F, -1}, {0, 0, 0}})), 128U + 128U - 2 * 3 * 3);
    }

    void aCrackFarThinnerThanACellStaysOpen()
    {
        Viewer viewer;
        viewer.sees(sheets({{-0.55F, 0, 0}, {0.4501F, 0, 0}}));
        QCOMPARE(viewer.sees(sheets({{}}), SmallAndBehind), 16U);
    }

    void backsCountOnlyWhereTheyAreDrawn()
    {
        const Transform turned{{1, 0, 0}, HalfTurn};
        for (const bool doubleSided : {false, true}) {
            for (const bool seesBacks : {false, true}) {
                Viewer viewer(seesBacks);
                const bool drawn = doubleSided || seesBacks;
                QCOMPARE(viewer.sees(sheets({{}}, {.doubleSided = doubleSided}), turned), drawn ? 128U : 0U);
                QCOMPARE(viewer.sees(sheets({{}}), SmallAndBehind), drawn ? 0U : 128U);
            }
        }
    }

    void whatIsOutOfViewGoesAndWhatIsHugeStays()
    {
        const Patchwork sheet = sheets({{}});
        QCOMPARE(Viewer().sees(sheet, {{4.1F, 0, 0}}), 0U);
        QCOMPARE(Viewer().sees(sheet, {{3.51F, 0, 0}}), 80U);
        QCOMPARE(Viewer().sees(sheet, {{-1e6F, -1e6F, 0}, {}, {1e30F, 1e30F, 1}}), 2U);
    }
};

QTEST_GUILESS_MAIN(OcclusionTest)
#include "OcclusionTest.moc"
