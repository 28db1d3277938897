#include "asset/geometry/MeshLod.h"
#include "asset/model/Poser.h"
#include "jobs/scene/OpenScene.h"
#include "samples/Sculptor.h"
#include "support/Models.h"
#include "support/Suite.h"

using namespace viewfit;
using namespace viewfit::test;

namespace {

/// A ball whose every triangle is mapped by `uvOf(its centre, its corner)`.
Model mappedBall(const QImage &image, const std::function<QVector2D(QVector3D, QVector3D)> &uvOf)
{
    Model model = ballModel({.maps = {Map{}}});
    model.textures = {{Bitmap(image)}};
    const Primitive smooth = std::exchange(model.meshes[0][0], {});
    Primitive &split = model.meshes[0][0];
    for (std::size_t i = 0; i < smooth.indices.size(); ++i) {
        Vertex vertex = smooth.vertices[smooth.indices[i]];
        const auto corner = [&](std::size_t n) {
            return smooth.vertices[smooth.indices[i / 3 * 3 + n]].position;
        };
        vertex.uvs[0] = uvOf((corner(0) + corner(1) + corner(2)) / 3, vertex.position);
        split.indices.push_back(static_cast<std::uint32_t>(i));
        split.vertices.push_back(vertex);
    }
    return model;
}

/// The distance from a point to a mesh, to within the spacing of a grid laid over each triangle.
float distanceTo(const Mesh &mesh, std::span<const Affine> bones, QVector3D point)
{
    constexpr int Steps = 60;
    float nearest = Bounds::Far;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) {
            return skinnedPosition(mesh.vertices[mesh.indices[i + n]], bones);
        };
        const QVector3D origin = corner(0);
        const QVector3D along = (corner(1) - origin) / Steps;
        const QVector3D across = (corner(2) - origin) / Steps;
        for (int u = 0; u <= Steps; ++u) {
            for (int v = 0; u + v <= Steps; ++v)
                nearest = std::min(
                    nearest, (origin + static_cast<float>(u) * along + static_cast<float>(v) * across - point)
                                 .lengthSquared());
        }
    }
    return std::sqrt(nearest);
}

std::int64_t coarseTriangles(const Model &model)
{
    const ModelAsset asset = buildAsset("test", model);
    return buildMeshLod(asset, *asset.mesh, 1, 0.1,
                        asset.model.clips.empty() ? nullptr : asset.model.clips.data())
        .triangles();
}

} // namespace

class MeshLodTest : public QObject
{
    Q_OBJECT

private slots:
    void aLargerCellKeepsFewerTriangles()
    {
        const auto scene = foxScene();
        std::int64_t finer = scene->asset->mesh->triangles();
        for (const double cell : {0.012, 0.048, 0.192}) {
            const Mesh level = buildMeshLod(*scene->asset, meshOf(*scene), scene->scale, cell);
            QCOMPARE(level.cell, cell);
            QCOMPARE_LT(level.triangles(), finer);
            QCOMPARE_LT(std::ranges::max(level.indices), level.vertices.size());
            finer = level.triangles();
        }
        QVERIFY(finer > 500 && finer < 2500);
    }

    void theCellIsInWorldUnitsWhateverTheFilesAre()
    {
        for (const float size : {0.01F, 1.0F, 100.0F}) {
            Model model = ballModel({});
            model.nodes[0].rest.scale = {size, size, size};
            const auto scene = sceneOf(model, {.subjectHeight = 2});
            const Mesh level = buildMeshLod(*scene->asset, meshOf(*scene), scene->scale, 0.1);
            float deepest = 0;
            for (std::size_t i = 0; i < level.indices.size(); i += 3) {
                const auto corner = [&](std::size_t n) {
                    return level.vertices[level.indices[i + n]].position / size;
                };
                deepest = std::max(deepest, 1 - ((corner(0) + corner(1) + corner(2)) / 3).length());
            }
            QCOMPARE_GT(deepest, 0.01);
            QCOMPARE_LT(deepest, 0.1);
        }
    }

    void aStraightLimbKeepsTheRingsThatItBendsOn()
    {
        Sculptor sculptor;
        sculptor.tube({0, 0xFFFFFF, {{0, {0, 1.2F, 0}}, {1, {0, 1.8F, 0}}}}, {12, 60},
                      [](float t) { return Spline::Knot{{0, 3 * t, 0}, 0.2F}; });
        const Channel bend{1,
                           Channel::Path::Rotation,
                           Channel::Interpolation::Step,
                           {0},
                           {QQuaternion::fromAxisAndAngle(0, 0, 1, 90).toVector4D()}};
        const ModelAsset asset =
            buildAsset("limb", {.nodes = {{}, {.parent = 0, .rest = {{0, 1.5, 0}}}, {.mesh = 0, .skin = 0}},
                                .meshes = {sculptor.take()},
                                .skins = {{{0}, {1, Affine::from({{0, -1.5, 0}})}}},
                                .materials = {{}},
                                .clips = {{"bend", 1, {bend}}}});
        const Mesh level = buildMeshLod(asset, *asset.mesh, 1, 0.192);
        QCOMPARE_LT(level.triangles(), asset.mesh->triangles() / 4);

        std::vector<Affine> bones(asset.bones.size());
        Poser(asset, asset.model.clips.data()).pose({}, 0, 0, bones);
        for (std::size_t i = 0; i < asset.mesh->vertices.size(); i += 7)
            QCOMPARE_LT(distanceTo(level, bones, skinnedPosition(asset.mesh->vertices[i], bones)), 0.192);
    }

    void aPaletteNeverPaintsTheSwatchesInBetween()
    {
        QImage palette(3, 1, QImage::Format_RGB32);
        for (const auto &[x, color] : {std::pair{0, Qt::red}, {1, Qt::green}, {2, Qt::blue}})
            palette.setPixelColor(x, 0, color);
        const ModelAsset asset = buildAsset("ball", mappedBall(palette, [](QVector3D center, QVector3D) {
                                                return QVector2D(center.y() > 0 ? 0.1F : 0.9F, 0.5);
                                            }));
        const Mesh level = buildMeshLod(asset, *asset.mesh, 1, 0.192);

        QVERIFY(level.submeshes.at(0).colorsBaked);
        QCOMPARE_LT(level.triangles(), asset.mesh->triangles() / 10);
        for (const Vertex &vertex : level.vertices) {
            if (std::abs(vertex.position.y()) > 0.2)
                QCOMPARE(vertex.color.linear(),
                         vertex.position.y() > 0 ? QVector4D(1, 0, 0, 1) : QVector4D(0, 0, 1, 1));
            QCOMPARE(vertex.color.linear().y(), 0);
        }
    }

    void aDetailedTextureStaysAndKeepsItsSeams()
    {
        QImage checks(256, 256, QImage::Format_RGB32);
        for (int i = 0; i < 256 * 256; ++i)
            checks.setPixel(i % 256, i / 256, (i + i / 256) % 2 == 0 ? 0xFF000000 : 0xFFFFFFFF);
        const ModelAsset asset =
            buildAsset("ball", mappedBall(checks, [](QVector3D center, QVector3D corner) {
                           return QVector2D(center.y() > 0 ? 0.25F : 0.75F, 0.5F)
                                  + 0.2F * QVector2D(corner.x(), corner.z());
                       }));
        const Mesh level = buildMeshLod(asset, *asset.mesh, 1, 0.192);

        QVERIFY(!level.submeshes.at(0).colorsBaked);
        QCOMPARE_LT(level.triangles(), asset.mesh->triangles() / 4);
        for (std::size_t i = 0; i < level.indices.size(); ++i)
            QCOMPARE(level.vertices[level.indices[i]].uvs[0].x() < 0.5,
                     level.vertices[level.indices[i / 3 * 3]].uvs[0].x() < 0.5);
    }

    void theHighestOpaquePartIsDrawnFirstAndWhatIsBlendedLast()
    {
        Model model = ballModel({});
        model.materials.push_back({});
        model.materials.push_back({.alpha = Material::Alpha::Blend});
        for (const std::size_t material : {1U, 2U}) {
            Primitive ball = model.meshes[0][0];
            ball.material = material;
            for (Vertex &vertex : ball.vertices)
                vertex.position += QVector3D(0, 3 * float(material), 0);
            model.meshes[0].push_back(ball);
        }
        const ModelAsset asset = buildAsset("balls", model);
        std::vector<std::size_t> materials;
        for (const Submesh &submesh : buildMeshLod(asset, *asset.mesh, 1, 0.1).submeshes)
            materials.push_back(submesh.material);
        QCOMPARE(materials, (std::vector<std::size_t>{1, 0, 2}));
    }

    void aLeafWithTwoSidesKeepsItsOutline_data()
    {
        QTest::addColumn<float>("thickness");
        QTest::newRow("back to back") << 0.0F;
        QTest::newRow("like a blade") << 0.01F;
    }

    void aLeafWithTwoSidesKeepsItsOutline()
    {
        QFETCH(const float, thickness);
        Model model = ballModel({});
        for (Vertex &vertex : model.meshes[0][0].vertices) {
            vertex.normal = {0, 1, 0}; // Foliage is often lit so.
            vertex.position.setY(thickness * vertex.position.y() * std::abs(vertex.position.y()));
        }
        const ModelAsset asset = buildAsset("leaf", model);
        const Mesh level = buildMeshLod(asset, *asset.mesh, 1, 0.1);

        // From above, each side covers a disc of radius 1.
        float area = 0;
        for (std::size_t i = 0; i < level.indices.size(); i += 3) {
            const auto corner = [&](std::size_t n) { return level.vertices[level.indices[i + n]].position; };
            area += std::abs(QVector3D::crossProduct(corner(1) - corner(0), corner(2) - corner(0)).y()) / 2;
        }
        QCOMPARE_GT(area / 2, 3.1F);
        QCOMPARE_LT(level.triangles(), asset.mesh->triangles() / 4);
    }

    void aClosedTileKeepsTheEdgesOnWhichItMeetsTheNext()
    {
        // It is a ball with six sides cut flat, so far that the flats meet.
        Model model = ballModel({});
        Bounds box;
        for (const Vertex &vertex : model.meshes[0][0].vertices)
            box.add(vertex.position);
        for (Vertex &vertex : model.meshes[0][0].vertices) {
            vertex.position = (vertex.position - box.center()) / box.size() * 2;
            for (int axis = 0; axis < 3; ++axis)
                vertex.position[axis] = std::clamp(vertex.position[axis], -0.6F, 0.6F);
        }
        const ModelAsset asset = buildAsset("tile", std::move(model));
        const auto onEdges = [](const Mesh &mesh) {
            std::set<std::array<float, 3>> places;
            for (const Vertex &vertex : mesh.vertices) {
                const std::array place{vertex.position.x(), vertex.position.y(), vertex.position.z()};
                if (std::ranges::count_if(place, [](float each) { return std::abs(each) == 0.6F; }) > 1)
                    places.insert(place);
            }
            return places;
        };
        Palettes palettes(asset.model.textures);
        const MeshLods lods =
            buildLodChain(asset, *asset.mesh, asset.bones, asset.restBounds, 1, palettes, OpenEdges::Locked);
        QCOMPARE_GT(lods.size(), 1U);
        QCOMPARE_GT(onEdges(*asset.mesh).size(), 20U);
        QCOMPARE(onEdges(*lods.back()), onEdges(*asset.mesh));
    }

    void aPartThatWaitsAtScaleZeroSurvives()
    {
        Model model = ballModel({});
        model.nodes.push_back({.rest = {{3, 0, 0}, {}, {0, 0, 0}}, .mesh = 0});
        const std::int64_t alone = coarseTriangles(model);
        model.clips = {
            {"grow",
             1,
             {{1, Channel::Path::Scale, Channel::Interpolation::Linear, {0, 1}, {{}, {1, 1, 1, 0}}}}}};
        QCOMPARE_GT(coarseTriangles(model), alone * 3 / 2);
    }

    void aFlatSheetKeepsTheVerticesThatItsMorphLifts()
    {
        Sculptor sculptor;
        sculptor.surface({0, 0xFFFFFF, {{}}}, {30, 30},
                         [](float u, float v) { return QVector3D(3 * u, 3 * v, 0); });
        Model model{.nodes = {{.mesh = 0}}, .meshes = {sculptor.take()}, .materials = {{}}};
        QCOMPARE_LT(coarseTriangles(model), 10);

        Primitive &sheet = model.meshes[0][0];
        sheet.targets.resize(1);
        for (const Vertex &vertex : sheet.vertices)
            sheet.targets[0].positions.emplace_back(
                0, 0, ease(0, 1, 1 - vertex.position.distanceToPoint({1.5, 1.5, 0})));
        model.clips = {
            {"lift",
             1,
             {{0, Channel::Path::Weight, Channel::Interpolation::Linear, {0, 1}, {{}, {1, 0, 0, 0}}}}}};
        const ModelAsset asset = buildAsset("sheet", model);
        const Mesh level = buildMeshLod(asset, *asset.mesh, 1, 0.1);
        float highest = 0;
        for (const Vertex &vertex : level.vertices)
            highest =
                std::max(highest, asset.posedPosition(vertex, std::array{Affine{}}, std::array{1.0F}).z());
        QCOMPARE_GT(highest, 0.9);
        QCOMPARE_LT(level.triangles(), asset.mesh->triangles() / 2);
    }

    void theKnightsPaletteIsRecognised()
    {
        SHARED_FILE(path, "models/knight/Knight.glb");
        const auto scene = sceneFrom(path, {});
        const Mesh level = buildMeshLod(*scene->asset, meshOf(*scene), scene->scale, 0.192);
        QCOMPARE(level.submeshes.size(), 2U); // Its sealed shells, and the rest.
        QVERIFY(level.submeshes[0].colorsBaked);
    }
};

VIEWFIT_SUITE(MeshLodTest, runHeadless);
#include "MeshLodTest.moc"
#include <set>
