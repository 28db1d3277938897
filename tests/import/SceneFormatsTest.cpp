#include "scene/Scene.h"
#include "support/Inspection.h"
#include "support/Models.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace viewfit;
using namespace viewfit::test;

namespace {

/// An FBX record, to be written as text or as binary.
struct Record
{
    QByteArray name;
    QVariantList values;
    std::vector<Record> children;
    char arrayType = 0; ///< If its values are one array: i, l, f or d.

    QByteArray text() const
    {
        QByteArrayList words;
        for (const QVariant &value : values)
            words << (value.typeId() == QMetaType::QString ? '"' + value.toByteArray() + '"'
                                                           : value.toByteArray());
        if (arrayType != 0)
            return name + ": *" + QByteArray::number(words.size()) + " {\na: " + words.join(",\n") + "\n}\n";
        QByteArray inner;
        for (const Record &child : children)
            inner += child.text();
        return name + ": " + words.join(", ")
               + (children.empty() ? "\n" : " {\n;a: comment }\n" + inner + "}\n");
    }

    QByteArray binaryValues() const
    {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        out.setFloatingPointPrecision(arrayType == 'f' ? QDataStream::SinglePrecision
                                                       : QDataStream::DoublePrecision);
        for (const QVariant &value : values) {
            const char own = value.typeId() == QMetaType::QString  ? 's'
                             : value.typeId() == QMetaType::Double ? 'd'
                             : value.typeId() == QMetaType::Int    ? 'i'
                                                                   : 'l';
            const char type = arrayType != 0 ? arrayType : own;
            if (arrayType == 0)
                out << static_cast<quint8>(type - 'a' + 'A');
            if (type == 's')
                out << QString(value.toString())
                           .replace(QRegularExpression("(.*)::(.*)"), QString("\\2") + QChar(0) + "\x01\\1")
                           .toUtf8()
                           .leftJustified(1);
            else if (type == 'i')
                out << value.toInt();
            else if (type == 'l')
                out << value.toLongLong();
            else
                out << value.toDouble();
        }
        return bytes;
    }

    void writeTo(QDataStream &out) const
    {
        QByteArray stored = binaryValues();
        if (arrayType != 0) {
            const QByteArray deflated = qCompress(stored).mid(4);
            const std::array<quint32, 3> head{static_cast<quint32>(values.size()), 1,
                                              static_cast<quint32>(deflated.size())};
            stored =
                arrayType + QByteArray(reinterpret_cast<const char *>(head.data()), sizeof(head)) + deflated;
        }
        const qint64 start = out.device()->pos();
        out << qint64{0} << qint64{arrayType != 0 ? 1 : values.size()} << qint64{stored.size()}
            << static_cast<quint8>(name.size());
        out.device()->write(name + stored);
        for (const Record &child : children)
            child.writeTo(out);
        out.device()->write(QByteArray(children.empty() ? 0 : 25, 0));
        const qint64 end = out.device()->pos();
        out.device()->seek(start);
        out << end;
        out.device()->seek(end);
    }
};

Record setting(const QString &name, const QString &type, const QVariantList &values)
{
    return {"P", QVariantList{name, type, "", "A"} + values};
}

/// Builds a file of triangles.
class FbxWriter
{
public:
    qint64 add(const QByteArray &kind, const QString &name, const QString &subtype,
               std::vector<Record> children)
    {
        children.push_back({"Version", {100}});
        m_objects.push_back({kind, {++m_id, kind + "::" + name, subtype}, std::move(children)});
        return m_id;
    }

    void connect(qint64 child, qint64 parent, const QString &property = {})
    {
        m_connections.push_back({"C", property.isEmpty() ? QVariantList{"OO", child, parent}
                                                         : QVariantList{"OP", child, parent, property}});
    }

    qint64 addTriangle(const QString &name, qint64 parent = 0, std::vector<Record> properties = {})
    {
        properties.push_back(setting("InheritType", "enum", {1}));
        const qint64 model = add("Model", name, "Mesh", {{"Properties70", {}, std::move(properties)}});
        const Record materials{"LayerElementMaterial",
                               {0},
                               {{"MappingInformationType", {"AllSame"}},
                                {"ReferenceInformationType", {"IndexToDirect"}},
                                {"Materials", {0}, {}, 'i'}}};
        const Record layer{
            "Layer", {0}, {{"LayerElement", {}, {{"Type", {"LayerElementMaterial"}}, {"TypedIndex", {0}}}}}};
        connect(add("Geometry", {}, "Mesh",
                    {{"Vertices", {0, 0, 0, 1, 0, 0, 0, 1, 0}, {}, 'd'},
                     {"PolygonVertexIndex", {0, 1, -3}, {}, 'i'},
                     materials,
                     layer}),
                model);
        connect(model, parent);
        return model;
    }

    /// From 0 to 8 over two seconds.
    void animate(qint64 model, const QString &property, int flags, const QVariantList &data = {0, 0, 0, 0})
    {
        const qint64 layer = add("AnimationLayer", "base", {}, {});
        connect(layer, add("AnimationStack", "take", {}, {}));
        const qint64 track = add("AnimationCurveNode", "T", {}, {});
        connect(track, layer);
        connect(track, model, property);
        connect(add("AnimationCurve", {}, {},
                    {{"KeyTime", {0, qint64{92'372'316'000}}, {}, 'l'},
                     {"KeyValueFloat", {0, 8}, {}, 'f'},
                     {"KeyAttrFlags", {flags}, {}, 'i'},
                     {"KeyAttrDataFloat", data, {}, 'f'},
                     {"KeyAttrRefCount", {2}, {}, 'i'}}),
                track, "d|X");
    }

    QByteArray bytes(bool binary) const
    {
        const std::array<Record, 4> top{
            {{"FBXHeaderExtension", {}, {{"FBXVersion", {7500}}}},
             {"GlobalSettings", {}, {{"Properties70", {}, {setting("TimeMode", "enum", {6})}}}},
             {"Objects", {}, m_objects},
             {"Connections", {}, m_connections}}};
        QByteArray file = binary ? QByteArray("Kaydara FBX Binary  \0\x1A\0\x4C\x1D\0\0", 27)
                                 : "; FBX 7.5.0 project file\n";
        QDataStream out(&file, QIODevice::ReadWrite);
        out.device()->seek(file.size());
        out.setByteOrder(QDataStream::LittleEndian);
        for (const Record &record : top) {
            if (binary)
                record.writeTo(out);
            else
                out.device()->write(record.text());
        }
        return file + QByteArray(binary ? 160 : 0, 0);
    }

private:
    qint64 m_id = 10;
    std::vector<Record> m_objects;
    std::vector<Record> m_connections;
};

/// The node with the id "moved" slides from 0 to 8 over two seconds.
QByteArray colladaWith(const QByteArray &nodes, const QByteArray &interpolation = "LINEAR")
{
    const auto source = [](const QByteArray &id, const QByteArray &kind, const QByteArray &values,
                           const QByteArrayList &names) {
        const qsizetype count = values.count(' ') + 1;
        QByteArray parameters;
        for (const QByteArray &name : names)
            parameters += "<param name='" + name + "' type='" + kind.toLower() + "'/>";
        return QString(
                   "<source id='%1'><%2_array id='%1a' count='%3'>%4</%2_array><technique_common><accessor "
                   "source='#%1a' count='%5' stride='%6'>%7</accessor></technique_common></source>")
            .arg(id, kind, QString::number(count), values, QString::number(count / names.size()),
                 QString::number(names.size()), parameters)
            .toUtf8();
    };
    return "<?xml version='1.0'?><COLLADA version='1.4.1'><library_geometries><geometry id='g'><mesh>"
           + source("p", "float", "0 0 0 1 0 0 0 1 0", {"X", "Y", "Z"})
           + "<vertices id='v'><input semantic='POSITION' source='#p'/></vertices><triangles "
             "count='1'><input semantic='VERTEX' source='#v' offset='0'/><p>0 1 "
             "2</p></triangles></mesh></geometry></library_geometries><library_animations><animation "
             "id='slide'>"
           + source("i", "float", "0 2", {"TIME"}) + source("o", "float", "0 8", {"X"})
           + source("k", "Name", interpolation + ' ' + interpolation, {"INTERPOLATION"})
           + "<sampler id='s'><input semantic='INPUT' source='#i'/><input semantic='OUTPUT' "
             "source='#o'/><input semantic='INTERPOLATION' source='#k'/></sampler><channel source='#s' "
             "target='moved/t.X'/></animation></library_animations><library_visual_scenes><visual_scene "
             "id='all'>"
           + QByteArray(nodes).replace(
               "/>", "><translate sid='t'>0 0 0</translate><instance_geometry url='#g'/></node>")
           + "</visual_scene></library_visual_scenes><scene><instance_visual_scene "
             "url='#all'/></scene></COLLADA>";
}

QString partsOf(const ModelAsset &asset)
{
    QStringList names;
    for (const NodeMesh &nodeMesh : asset.nodeMeshes)
        names << nodeMesh.name;
    return names.join(", ");
}

} // namespace

/// What FBX, Collada and glTF say of a scene beyond its geometry.
class SceneFormatsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    ModelAsset open(const QString &name, const QByteArray &bytes) const
    {
        return openBytes(m_folder.filePath(name), bytes);
    }

private slots:
    void anFbxCameraKeepsItsFilmGateProjectionAndTarget()
    {
        FbxWriter fbx;
        const qint64 target =
            fbx.addTriangle("target", 0, {setting("Lcl Translation", "Lcl Translation", {0.0, 0.0, -300.0})});
        const auto addCamera = [&](const QString &name, const std::map<QString, double> &lens) {
            const qint64 node = fbx.add(
                "Model", name, "Camera",
                {{"Properties70", {}, {setting("Lcl Translation", "Lcl Translation", {400.0, 0.0, 0.0})}}});
            std::vector<Record> properties;
            properties.reserve(lens.size());
            for (const auto &[key, value] : lens)
                properties.push_back(setting(key, "double", {value}));
            fbx.connect(fbx.add("NodeAttribute", name, "Camera", {{"Properties70", {}, properties}}), node);
            fbx.connect(node, 0);
            return node;
        };
        fbx.connect(target, addCamera("aimed", {{"FieldOfView", 90}}), "LookAtProperty");
        addCamera("lens", {{"ApertureMode", 3},
                           {"FocalLength", 50.8},
                           {"FilmWidth", 2},
                           {"FilmHeight", 1.5},
                           {"GateFit", 2},
                           {"AspectWidth", 400}});
        addCamera("plan", {{"CameraProjectionType", 1}, {"OrthoZoom", 20}, {"AspectWidth", 400}});
        for (const bool binary : {false, true}) {
            const auto scene = sceneFrom(writeFile(m_folder.filePath("cameras.fbx"), fbx.bytes(binary)), {});
            const auto cameraOf = [&](std::size_t shot) {
                return scene->shots.at(shot).cameraAt(0, {}, 1, 1, scene->bounds);
            };
            QVERIFY(isNear(cameraOf(0).position, {4, 0, 0}));
            QVERIFY(isNear(cameraOf(0).toViewer(), {0.8F, 0, 0.6F}));
            QVERIFY(isNear(cameraOf(1).toViewer(), {-1, 0, 0}));
            QCOMPARE(float(cameraOf(0).extent.height()), 2.0F);
            QCOMPARE(float(cameraOf(1).extent.height()), 0.5F);
            QCOMPARE(float(cameraOf(2).extent.height()), 3.0F);
            QVERIFY(!cameraOf(2).isPerspective);
        }
    }

    void whatAnFbxHidesIsNotDrawn()
    {
        FbxWriter fbx;
        fbx.addTriangle("twin");
        const qint64 hidden = fbx.addTriangle("twin", 0, {setting("Visibility", "Visibility", {0.0})});
        fbx.addTriangle("heir", hidden);
        fbx.addTriangle("free", hidden, {setting("Visibility Inheritance", "Visibility Inheritance", {0})});
        fbx.addTriangle("unshown", 0, {setting("Show", "bool", {0})});
        fbx.connect(fbx.addTriangle("layered"),
                    fbx.add("CollectionExclusive", "off", "DisplayLayer",
                            {{"Properties70", {}, {setting("Show", "bool", {0})}}}));
        fbx.animate(fbx.addTriangle("blinking", 0, {setting("Visibility", "Visibility", {0.0})}),
                    "Visibility", 2);
        for (const QByteArray &bytes :
             {fbx.bytes(true), fbx.bytes(false), QByteArray(fbx.bytes(false).replace('\n', '\r'))}) {
            const ModelAsset asset = open("a.fbx", bytes);
            QCOMPARE(partsOf(asset), "twin, blinking, free");
            QCOMPARE(asset.model.warnings,
                     QStringList{"animated visibility is not drawn: such parts are always shown"});
        }
    }

    void anFbxCurveKeepsItsShape_data()
    {
        QTest::addColumn<int>("flags");
        QTest::addColumn<QVariantList>("data");
        QTest::addColumn<double>("atAQuarter");
        const QVariantList none{0, 0, 0, 0};
        QTest::newRow("linear") << 0x4 << none << 2.0;
        QTest::newRow("constant") << 0x2 << none << 0.0;
        QTest::newRow("constant, with the next value") << 0x102 << none << 8.0;
        QTest::newRow("automatic") << 0x108 << none << 2.0;
        QTest::newRow("automatic and clamped") << 0x6108 << none << 1.25;
        QTest::newRow("the user's tangents") << 0x408 << QVariantList{12, 0, 0, 0} << 4.625;
    }

    void anFbxCurveKeepsItsShape()
    {
        QFETCH(const int, flags);
        QFETCH(const QVariantList, data);
        QFETCH(const double, atAQuarter);
        FbxWriter fbx;
        fbx.animate(fbx.addTriangle("tile"), "Lcl Translation", flags, data);
        const QByteArray asBits = fbx.bytes(false).replace("a: 12,", "a: 1094713344,");
        for (const QByteArray &bytes : {fbx.bytes(false), asBits, fbx.bytes(true)}) {
            const ModelAsset asset = open("a.fbx", bytes);
            QCOMPARE(asset.model.clips.at(0).seconds, 2);
            QCOMPARE_LT(std::abs(boundsAt(asset, 0.5).min.x() - atAQuarter), 0.01);
        }
    }

    void anFbxTextureIsTurnedSwappedAndClamped()
    {
        writeFile(m_folder.filePath("q.png"), encoded(plainImage(0xFF336699)));
        const auto laid = [&](std::vector<Record> properties, bool binary) {
            FbxWriter fbx;
            const qint64 material = fbx.add("Material", "paint", {}, {{"ShadingModel", {"lambert"}}});
            fbx.connect(material, fbx.addTriangle("panel"));
            fbx.connect(
                fbx.add("Texture", "q", {},
                        {{"RelativeFilename", {"q.png"}}, {"Properties70", {}, std::move(properties)}}),
                material, "DiffuseColor");
            return open("a.fbx", fbx.bytes(binary));
        };
        for (const bool binary : {false, true}) {
            const ModelAsset turned = laid({setting("Rotation", "Vector", {0.0, 0.0, 90.0}),
                                            setting("Scaling", "Vector", {2.0, 1.0, 1.0}),
                                            setting("Translation", "Vector", {0.0, 3.0, 0.0})},
                                           binary);
            QVERIFY(isNear(mappedUv(materialOf(turned), {0.5, 0.25}), {-0.25, 4, 0}));
            const ModelAsset swapped =
                laid({setting("UVSwap", "bool", {1}), setting("WrapModeV", "enum", {1})}, binary);
            QVERIFY(isNear(mappedUv(materialOf(swapped), {0.5, 0.25}), {0.25, 0.5, 0}));
            QCOMPARE(swapped.model.textures.at(0).sampling,
                     (Sampling{Sampling::Wrap::Repeat, Sampling::Wrap::Clamp}));
        }
    }

    void aColladaNodeMovesWhateverItIsNamed()
    {
        for (const auto &[nodes, parts] :
             {std::pair("<node id='still' name='a &amp; b'/><node name='a &amp; b' id='moved'/>",
                        "a & b, a & b (2)"),
              {"<node id='still' name='moved'/><node id='moved' name='still'/>", "moved, still"},
              {"<node/><node id='moved'/>", "part 1, moved"}}) {
            const ModelAsset asset = open("a.dae", colladaWith(nodes));
            QCOMPARE(partsOf(asset), parts);
            QCOMPARE(asset.model.clips.at(0).channels.at(0).node, asset.nodeMeshes.at(1).node);
            QCOMPARE(boundsAt(asset, 0.5).size().x(), 3);
        }
    }

    void colladaStepsAreHeldAndItsCurvesGetAWarning()
    {
        const ModelAsset stepped = open("a.dae", colladaWith("<node id='moved'/>", "STEP"));
        QCOMPARE(boundsAt(stepped, 1.5).min.x(), 0);
        QCOMPARE(stepped.model.warnings, QStringList());
        QVERIFY(open("a.dae", colladaWith("<node id='moved'/>", "BEZIER"))
                    .model.warnings.value(0)
                    .startsWith("curved keys"));
    }

    void aSheetWithAFaceForEachSideShowsEachFromItsFront()
    {
        writeFile(m_folder.filePath("sides.mtl"), "newmtl front\nKd 1 0 0\nnewmtl back\nKd 0 0 1\n");
        const auto oneSided = [&](const QByteArray &faces) {
            const ModelAsset asset = open(
                "a.obj",
                "mtllib sides.mtl\nv 0 0 0\nv 3 0 0\nv 2 1 0\nv 0 1 0\nv 0 -1 0\nusemtl front\nf 1 2 3 4\n"
                    + faces);
            std::uint32_t corners = 0;
            for (const Submesh &part : asset.mesh->submeshes)
                corners += asset.model.materials[part.material].doubleSided ? 0 : part.indexCount;
            return corners / 3;
        };
        // The back is cut along the other diagonal, and a flap beside the sheet is wound either way.
        QCOMPARE(oneSided("f 1 2 5\nusemtl back\nf 4 3 2 1\n"), 4U);
        QCOMPARE(oneSided("o other\nusemtl back\nf 1 4 3 2\nf 5 2 1\n"), 4U);
        QCOMPARE(oneSided("usemtl back\nf 1 2 5\n"), 0U);
    }

    void aHiddenGltfNodeTakesItsChildrenWithIt()
    {
        GltfWriter gltf;
        gltf.set("extensionsRequired", R"(["KHR_node_visibility"])").set("scenes/0/nodes", "[0, 1, 2]");
        gltf.set("nodes", R"([{"name": "seen", "mesh": 0, "extensions": {"KHR_node_visibility": {}}},
            {"children": [2], "translation": [9, 0, 0], "extensions": {"KHR_node_visibility": {"visible": false}}},
            {"mesh": 0, "extensions": {"KHR_node_visibility": {"visible": true}}}])");
        const ModelAsset asset = open("a.gltf", gltf.text());
        QCOMPARE(partsOf(asset), "seen");
        QCOMPARE(asset.restBounds.max, QVector3D(1, 2, 0));
        QCOMPARE(asset.model.warnings, QStringList());
    }

    void aPrimitiveWithNoJointsHangsFromItsNode()
    {
        const ModelAsset asset =
            open("a.gltf", skinnedTriangle().set("meshes/0/primitives/1/attributes/POSITION", "0").text());
        QCOMPARE(asset.restBounds.min, QVector3D(0, 0, 0));
        QCOMPARE(boundsAt(asset, 1).max, QVector3D(100, 2, 0));
    }

    void whatAGltfHasAndIsNotDrawnGetsAWarningOrARefusal()
    {
        QCOMPARE(open("a.gltf", GltfWriter().set("scenes/1/nodes", "[0]").text()).model.warnings,
                 QStringList{"it has 2 scenes, and only the default one is drawn"});
        QCOMPARE(open("a.gltf", GltfWriter().set("meshes/0/primitives/0/targets/0/TANGENT", "0").text())
                     .model.warnings,
                 QStringList{"morph targets move positions and normals, but not tangents"});
        QCOMPARE(
            open("a.gltf", GltfWriter().set("asset", R"({"version": "2.1", "minVersion": "2.0"})").text())
                .mesh->triangles(),
            1);
        QCOMPARE(
            refusalOf(m_folder.filePath("a.gltf"), GltfWriter().set("asset/minVersion", R"("2.1")").text()),
            "asset.minVersion: it needs glTF 2.1, and Viewfit reads 2.0");
    }

    void aSceneIsTheSameWithoutTheClipsThatItDoesNotPlay()
    {
        GltfWriter alone = skinnedTriangle();
        alone.set("nodes/3", R"({"mesh": 1, "translation": [0.3, 0.1, 0.7]})")
            .set("scenes/0/nodes", "[0, 3]");
        alone.set("meshes/1/primitives/0/attributes/POSITION", "0");
        GltfWriter more = alone;
        more.set(
            "animations/1",
            R"({"name": "throw", "samplers": [{"input": 3, "output": 4}], "channels": [{"sampler": 0, "target": {"node": 3, "path": "translation"}}]})");
        const auto asset = std::make_shared<const ModelAsset>(open("more.gltf", more.text()));
        const Scene scene = composeScene(asset, {});
        const Scene expected =
            composeScene(std::make_shared<const ModelAsset>(open("alone.gltf", alone.text())), {});
        QVERIFY(std::ranges::equal(std::as_bytes(std::span(meshOf(scene).vertices)),
                                   std::as_bytes(std::span(expected.geometryKey()->vertices))));

        const Scene thrown = composeScene(scene.asset, {.clip = "throw"}, &scene);
        QCOMPARE(thrown.asset->bones.size(), asset->bones.size());
        QVERIFY(thrown.asset->isSameModelAs(*asset));
        QCOMPARE(thrown.asset->bones.back().node, thrown.asset->nodeMeshes.back().node);
        QCOMPARE(composeScene(asset, {.crowd = 3}, &scene).geometryKey(), scene.geometryKey());
    }
};

QTEST_GUILESS_MAIN(SceneFormatsTest)
#include "SceneFormatsTest.moc"
