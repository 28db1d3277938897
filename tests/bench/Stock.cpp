#include "bench/Stock.h"

#include "asset/model/Poser.h"
#include "runtime/hosts/OffscreenWindow.h"
#include "support/Models.h"

#include <QQmlComponent>
#include <QQmlListReference>
#include <QQuick3DGeometry>
#include <QQuick3DTextureData>
#include <QQuickRenderControl>

namespace viewfit::test {
namespace {

QMatrix4x4 matrixOf(const Affine &affine)
{
    QMatrix4x4 matrix;
    for (int row = 0; row < 3; ++row)
        matrix.setRow(row, affine.rows[row]);
    return matrix;
}

void fill(QQuick3DGeometry &geometry, const ModelAsset &asset)
{
    struct StockVertex
    {
        QVector3D position;
        QVector3D normal;
        QVector2D uv;
        std::array<qint32, 4> joints;
        std::array<float, 4> weights;
    };
    std::vector<StockVertex> vertices;
    for (const Vertex &each : asset.mesh->vertices)
        vertices.push_back({each.position,
                            each.normal,
                            each.uvs[0],
                            {each.joints[0], each.joints[1], each.joints[2], each.joints[3]},
                            each.weights});
    const auto bytesOf = [](const auto &list) {
        return QByteArrayView(std::as_bytes(std::span(list))).toByteArray();
    };

    using Attribute = QQuick3DGeometry::Attribute;
    geometry.setVertexData(bytesOf(vertices));
    geometry.setIndexData(bytesOf(asset.mesh->indices));
    geometry.setStride(sizeof(StockVertex));
    geometry.addAttribute(Attribute::PositionSemantic, offsetof(StockVertex, position), Attribute::F32Type);
    geometry.addAttribute(Attribute::NormalSemantic, offsetof(StockVertex, normal), Attribute::F32Type);
    geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(StockVertex, uv), Attribute::F32Type);
    geometry.addAttribute(Attribute::JointSemantic, offsetof(StockVertex, joints), Attribute::I32Type);
    geometry.addAttribute(Attribute::WeightSemantic, offsetof(StockVertex, weights), Attribute::F32Type);
    geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    geometry.setBounds(asset.restBounds.min, asset.restBounds.max);
}

void fill(QQuick3DTextureData &texture, const QImage &picture)
{
    const QImage rgba = picture.convertedTo(QImage::Format_RGBA8888);
    texture.setSize(rgba.size());
    texture.setFormat(QQuick3DTextureData::RGBA8);
    texture.setTextureData(QByteArrayView(rgba.constBits(), rgba.sizeInBytes()).toByteArray());
}

} // namespace

struct Stock::Parts
{
    /// One animated property, written each frame as a Timeline would.
    struct Track
    {
        QObject *node;
        QMetaProperty property;
        const Channel *channel;
        double phaseSeconds;
    };

    QObject *make(const char *component, QObject *parent, const Transform &transform = {}) const
    {
        auto *maker = window.item().property(component).value<QQmlComponent *>();
        QObject *made = maker->createWithInitialProperties({{"parent", QVariant::fromValue(parent)},
                                                            {"position", transform.translation},
                                                            {"rotation", transform.rotation},
                                                            {"scale", transform.scale}},
                                                           maker->creationContext());
        made->setParent(parent);
        return made;
    }

    void addFigure(const Instance &copy)
    {
        const ModelAsset &asset = *scene->asset;
        QObject *root =
            make("joint", window.item().property("scene").value<QObject *>(), copy.placement.decomposed());
        std::map<std::size_t, QObject *> nodes;
        const std::function<QObject *(std::optional<std::size_t>)> nodeAt =
            [&](std::optional<std::size_t> index) {
                if (index && !nodes.contains(*index))
                    nodes[*index] = make("joint", nodeAt(asset.model.nodes[*index].parent),
                                         asset.model.nodes[*index].rest);
                return index ? nodes[*index] : root;
            };

        auto *skin = make("figure", root)->property("skin").value<QObject *>();
        const QQmlListReference joints(skin, "joints");
        QList<QMatrix4x4> inverseBinds;
        for (const Bone &bone : asset.bones) {
            joints.append(nodeAt(bone.node));
            inverseBinds << matrixOf(bone.inverseBind);
        }
        skin->setProperty("inverseBindPoses", QVariant::fromValue(inverseBinds));

        for (const Channel &channel : scene->clip->channels) {
            if (!nodes.contains(channel.node) || channel.path == Channel::Path::Weight)
                continue;
            const QMetaObject &type = *nodes[channel.node]->metaObject();
            const char *name =
                std::array{"position", "rotation", "scale"}[static_cast<std::size_t>(channel.path)];
            tracks.push_back({nodes[channel.node], type.property(type.indexOfProperty(name)), &channel,
                              copy.phaseSeconds});
        }
    }

    void animate()
    {
        seconds += 1.0 / 60;
        for (const auto &[node, property, channel, phase] : tracks) {
            const QVector4D value =
                sample(*channel, static_cast<float>(std::fmod(seconds + phase, scene->clip->seconds)));
            property.write(node, channel->path == Channel::Path::Rotation ? QVariant(QQuaternion(value))
                                                                          : QVariant(value.toVector3D()));
        }
    }

    std::shared_ptr<const Scene> scene;
    QQuick3DGeometry geometry;
    QQuick3DTextureData floor;
    QQuick3DTextureData colorMap;
    OffscreenWindow window;
    std::vector<Track> tracks;
    double seconds = 0;

    explicit Parts(const Graphics &graphics) : window(graphics) {}
};

Stock::Stock(const Graphics &graphics, std::shared_ptr<const Scene> scene, const View &view)
    : m_parts(std::make_unique<Parts>(graphics))
{
    Parts &parts = *m_parts;
    const ModelAsset &asset = *scene->asset;
    const Material &material = asset.model.materials[asset.mesh->submeshes.front().material];
    fill(parts.geometry, asset);
    fill(parts.colorMap,
         asset.model.textures[material.maps[Material::BaseColor].value_or(Map{}).texture].bitmap.unpacked());
    fill(parts.floor, paintFloor(1, Policy{}.floorTexelsPerUnit).shades);

    const Plan plan = forecast({}, view.inputs()).plan;
    const double pixelsPerUnit = plan.cssPerUnit * plan.density;
    const QQuaternion rotation = rotationOf(view.orbit);
    QQmlComponent component(&parts.window.engine(), QUrl::fromLocalFile(SOURCE_DIR "/tests/bench/Stock.qml"));
    parts.window.load(component,
                      {
                          {"buffer", QSizeF(plan.buffer.width, plan.buffer.height)},
                          {"pixelsPerUnit", QSizeF(pixelsPerUnit, pixelsPerUnit)},
                          {"cameraPosition", scene->rig.focus + rotation.rotatedVector({0, 0, 50})},
                          {"cameraRotation", rotation},
                          {"sunRotation", QQuaternion::fromDirection(directionOf(view.sun), {0, 1, 0})},
                          {"floorSize", QSizeF(Floor::Width, Floor::Depth)},
                          {"geometry", QVariant::fromValue(&parts.geometry)},
                          {"floorPicture", QVariant::fromValue(&parts.floor)},
                          {"colorMap", QVariant::fromValue(&parts.colorMap)},
                          {"roughness", material.roughness},
                          {"doubleSided", material.doubleSided},
                      });
    parts.scene = std::move(scene);
    for (const Instance &copy : crowdOf(*parts.scene))
        parts.addFigure(copy);
    play(1);
}

Stock::~Stock() = default;

FrameCosts Stock::play(int frames)
{
    QQuickRenderControl &control = m_parts->window.control();
    FrameCosts costs;
    for (int frame = 0; frame < frames; ++frame) {
        const Milliseconds start = steadyTime();
        const Milliseconds workStart = threadCpuTime();
        m_parts->animate();
        control.polishItems();
        control.beginFrame();
        control.sync();
        control.render();
        costs.work.push_back(threadCpuTime() - workStart);
        control.endFrame();
        costs.frames.push_back(steadyTime() - start);
    }
    return costs;
}

QImage Stock::picture()
{
    return m_parts->window.readBack();
}

} // namespace viewfit::test
