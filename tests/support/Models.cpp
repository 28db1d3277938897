#include "support/Models.h"

#include "import/ReadModel.h"
#include "jobs/scene/OpenScene.h"
#include "samples/Sculptor.h"

#include <QBuffer>
#include <QtEndian>

namespace viewfit::test {
namespace {

QJsonValue withValue(const QJsonValue &parent, const QStringList &path, const QJsonValue &value)
{
    if (path.isEmpty())
        return value;
    bool isIndex = false;
    const int index = path.first().toInt(&isIndex);
    if (isIndex) {
        QJsonArray array = parent.toArray();
        if (index == array.size())
            array.append(QJsonValue());
        array[index] = withValue(array[index], path.mid(1), value);
        return array;
    }
    QJsonObject object = parent.toObject();
    object[path.first()] = withValue(object[path.first()], path.mid(1), value);
    return object;
}

QByteArray word(qsizetype value)
{
    QByteArray bytes(4, 0);
    qToLittleEndian(static_cast<quint32>(value), bytes.data());
    return bytes;
}

} // namespace

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal() << "Cannot write" << path;
    return path;
}

QJsonValue parseJson(const QByteArray &text)
{
    return QJsonValue::fromJson(text);
}

GltfWriter::GltfWriter()
    : m_json(parseJson(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                           "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})"))
{
    add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 2, 0});
}

int GltfWriter::add(const QString &type, int componentType, qsizetype values, QByteArrayView bytes)
{
    const int width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back().digitValue();
    const auto index = static_cast<int>(m_json["accessors"].toArray().size());
    m_json =
        withValue(m_json, {"bufferViews", QString::number(index)},
                  QJsonObject{{"buffer", 0}, {"byteOffset", m_buffer.size()}, {"byteLength", bytes.size()}});
    m_json = withValue(m_json, {"accessors", QString::number(index)},
                       QJsonObject{{"bufferView", index},
                                   {"componentType", componentType},
                                   {"type", type},
                                   {"count", values / width}});
    m_buffer.append(bytes).append(-bytes.size() & 3, '\0');
    set("buffers/0/byteLength", QByteArray::number(m_buffer.size()));
    return index;
}

GltfWriter &GltfWriter::paint(const QImage &image, const char *format)
{
    set("images/0/uri", "\"data:image/any;base64," + encoded(image, format).toBase64() + '"');
    set("textures/0/source", "0").set("materials/0/pbrMetallicRoughness/baseColorTexture/index", "0");
    return set("meshes/0/primitives/0/material", "0");
}

GltfWriter &GltfWriter::set(const QString &path, const QByteArray &json)
{
    m_json = withValue(m_json, path.split('/'), parseJson(json));
    return *this;
}

QByteArray GltfWriter::text() const
{
    if (m_json["buffers"][0]["uri"].isString())
        return m_json.toJson();
    return withValue(m_json, {"buffers", "0", "uri"},
                     QString("data:application/octet-stream;base64," + m_buffer.toBase64()))
        .toJson();
}

QByteArray GltfWriter::binary() const
{
    QByteArray json = m_json.toJson();
    json.append(-json.size() & 3, ' ');
    const QByteArray chunks =
        word(json.size()) + "JSON" + json + word(m_buffer.size()) + QByteArray("BIN\0", 4) + m_buffer;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

GltfWriter skinnedTriangle()
{
    GltfWriter gltf;
    gltf.add<std::uint8_t>("VEC4", {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0});
    gltf.add<float>("VEC4", {1, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, 0});
    gltf.add<float>("SCALAR", {0, 2});
    gltf.add<float>("VEC3", {0, 0, 0, 4, 0, 0});
    gltf.set("meshes/0/primitives/0/attributes", R"({"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2})");
    gltf.set("nodes", R"([{"mesh": 0, "skin": 0, "translation": [99, 0, 0]}, {}, {"children": [1]}])");
    gltf.set("skins", R"([{"joints": [2, 1]}])");
    gltf.set("animations", R"([{"name": "lean", "samplers": [{"input": 3, "output": 4}],
                                "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}])");
    return gltf;
}

ModelAsset openBytes(const QString &path, const QByteArray &bytes, const Limits &limits)
{
    ImportContext context(writeFile(path, bytes), limits);
    return buildAsset(path, readModel(context), limits);
}

QString refusalOf(const QString &path, const QByteArray &bytes, const Limits &limits)
try {
    openBytes(path, bytes, limits);
    return "It was accepted";
} catch (const ModelError &error) {
    return error.message().startsWith(path + ": ") ? error.message().mid(path.size() + 2)
                                                   : "It does not name the file";
}

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data();
}

QImage plainImage(QRgb color, QSize size)
{
    QImage image(size, QImage::Format_RGBA8888);
    image.fill(QColor::fromRgba(color));
    return image;
}

Model ballModel(const Material &material)
{
    Sculptor sculptor;
    sculptor.ellipsoid({0, 0xFFFFFF, {{}}}, {64, 48}, {}, {1, 1, 1});
    return {.nodes = {{.mesh = 0}}, .meshes = {sculptor.take()}, .materials = {material}};
}

std::shared_ptr<const Scene> sceneOf(Model model, const SceneDescription &options)
{
    return std::make_shared<const Scene>(
        stageScene(std::make_shared<const ModelAsset>(buildAsset("test", std::move(model))), options));
}

std::shared_ptr<const Scene> sceneFrom(const QString &source, SceneDescription description)
{
    description.model = source.toStdString();
    return openScene(description);
}

std::shared_ptr<const Scene> foxScene(const SceneDescription &options)
{
    static const auto fox = openAsset(BuiltInScene);
    return std::make_shared<const Scene>(stageScene(fox, options));
}

QByteArray ballObj()
{
    const Primitive ball = ballModel({}).meshes[0][0];
    QString text;
    for (const Vertex &vertex : ball.vertices) {
        const QVector3D at = vertex.position;
        text += QString("v %1 %2 %3\nvn %1 %2 %3\n").arg(at.x()).arg(at.y()).arg(at.z());
    }
    for (std::size_t i = 0; i < ball.indices.size(); ++i)
        text += QString(i % 3 == 0 ? "\nf %1//%1" : " %1//%1").arg(ball.indices[i] + 1);
    return text.toUtf8();
}

} // namespace viewfit::test
