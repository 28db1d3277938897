#include "content/Occlusion.h"
#include "support/Models.h"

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
    const Figure figure =
        buildFigure("sheets", {.nodes = {{.mesh = 0}}, .meshes = {{all}}, .materials = {material}});
    return patchworkOf(figure, *figure.mesh);
}

/// Looks along -z at 8 × 8 units round the origin.
struct Viewer : Occlusion
{
    explicit Viewer(bool seesBacks = false) { start({{}, {-4, -4, 8, 8}, 0.02F, seesBacks}); }

    std::size_t sees(const Patchwork &patchwork, const Transform &place = {})
    {
        return add(patchwork, std::array{Affine::from(place)}).size();
    }
};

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
        QCOMPARE(viewer.sees(sheet, {{0.25F, 0.25F, 0.001F}, {}, {0.5F, 0.5F, 0.5F}}), 128U);
        QCOMPARE(viewer.sees(sheet), 128U); // At the same depth, the renderer decides.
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
