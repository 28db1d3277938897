#include "jobs/qa/MeasureModel.h"

#include "asset/model/Poser.h"
#include "io/Disk.h"
#include "planner/policy/Format.h"

#include <QFileInfo>
#include <QSet>

#include <cmath>

namespace viewfit {

namespace {

struct PartExtent
{
    Bounds bounds;
    double area = 0;
    std::int64_t triangles = 0;

    void add(const PartExtent &other)
    {
        bounds.add(other.bounds);
        area += other.area;
        triangles += other.triangles;
    }
};

std::vector<PartExtent> extentsAtRest(const ModelAsset &asset)
{
    Poser poser(asset, nullptr);
    std::vector<Affine> bones(asset.bones.size());
    std::vector<float> weights(asset.morphs.size());
    poser.pose({}, 0, 0, bones);
    poser.weigh(0, weights);
    const Mesh &mesh = *asset.mesh;
    std::vector<QVector3D> points;
    points.reserve(mesh.vertices.size());
    for (const Vertex &vertex : mesh.vertices)
        points.push_back(asset.posedPosition(vertex, bones, weights));

    std::vector<PartExtent> extents;
    for (const NodeMesh &nodeMesh : asset.nodeMeshes) {
        PartExtent &extent = extents.emplace_back(PartExtent{.triangles = nodeMesh.triangles});
        for (const NodeMesh::Range &range : nodeMesh.ranges) {
            const auto indices = std::span(mesh.indices).subspan(range.firstIndex, range.indexCount);
            for (const std::uint32_t index : indices)
                extent.bounds.add(points[index]);
            for (std::size_t i = 0;
                 mesh.submeshes[range.submesh].topology == Topology::Triangles && i < indices.size(); i += 3)
                extent.area += QVector3D::crossProduct(points[indices[i + 1]] - points[indices[i]],
                                                       points[indices[i + 2]] - points[indices[i]])
                                   .length()
                               / 2;
        }
    }
    return extents;
}

ModelFacts::Part partFacts(const ModelAsset &asset, std::string name, const PartExtent &extent)
{
    const double metres = asset.model.metresPerUnit;
    ModelFacts::Part part{std::move(name), extent.triangles, metres * metres * extent.area};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        part.size[axis] = metres * extent.bounds.size()[static_cast<int>(axis)];
        part.centre[axis] = metres * (asset.origin[axis] + extent.bounds.center()[static_cast<int>(axis)]);
    }
    return part;
}

ModelFacts::Texture textureFacts(const Bitmap &bitmap)
{
    constexpr int Side = 8;
    const QSize cells = bitmap.size().boundedTo({Side, Side});
    std::vector<std::array<std::int64_t, 5>> sums(static_cast<std::size_t>(cells.width())
                                                  * cells.height()); // Each sums RGBA and a count.
    std::string digests;
    for (int index = 0, top = 0; index < bitmap.bandCount(); ++index) {
        QImage band = bitmap.band(index);
        for (int y = 0; y < band.height(); ++y, ++top) {
            uchar *texel = band.scanLine(y);
            auto *row = &sums[static_cast<std::size_t>(top * cells.height() / bitmap.size().height())
                              * cells.width()];
            for (int x = 0; x < band.width(); ++x, texel += 4) {
                if (texel[3] == 0) // Optimisers rewrite the colour of what is clear.
                    std::fill_n(texel, 3, 0);
                auto &sum = row[x * cells.width() / band.width()];
                std::transform(texel, texel + 4, sum.begin(), sum.begin(), std::plus());
                ++sum[4];
            }
        }
        digests += digestOf({band.constBits(), band.sizeInBytes()});
    }
    QByteArray thumbnail;
    for (const auto &sum : sums) {
        for (std::size_t channel = 0; channel < 4; ++channel)
            thumbnail += static_cast<char>(sum[channel] / sum[4]);
    }
    return {bitmap.name().toStdString(), bitmap.size(), digestOf(QByteArrayView(digests)), thumbnail,
            bitmap.isLossy()};
}

/// Sums up how a clip moves each joint and each part, against the nearest of those above it. So neither the
/// axes of the joints count, nor the groups between them, nor a part that only rides along.
class ClipSketcher
{
public:
    explicit ClipSketcher(const ModelAsset &asset)
        : m_model(asset.model),
          m_rest(worldTransforms(m_model.nodes)),
          m_posed(m_rest),
          m_seeds(m_rest.size())
    {
        // A node with no name goes by what it is, since the order of the nodes must not count.
        const auto track = [this](std::size_t node, const std::string &unnamed) {
            const QString &name = m_model.nodes[node].name;
            const std::string digest =
                digestOf(QByteArrayView(name.isEmpty() ? unnamed : name.toStdString()));
            m_seeds[node] = m_seeds[node].value_or(std::stoull(digest.substr(0, 16), nullptr, 16));
        };
        for (const auto &skin : m_model.skins) {
            for (std::size_t i = 0; i < skin.size(); ++i)
                track(skin[i].node, formatted("joint {} of {}", i, skin.size()));
        }
        std::map<std::int64_t, int> alike;
        for (const NodeMesh &nodeMesh : asset.nodeMeshes)
            track(nodeMesh.node,
                  formatted("part {} of {} triangles", alike[nodeMesh.triangles]++, nodeMesh.triangles));
    }

    ModelFacts::Clip factsOf(const Clip &clip)
    {
        ModelFacts::Clip facts{clip.name.toStdString(), clip.seconds};
        std::map<std::size_t, std::vector<const Channel *>> channelsOfNode;
        for (const Channel &channel : clip.channels)
            channelsOfNode[channel.node].push_back(&channel);
        for (std::size_t node = 0; node < m_rest.size(); ++node) {
            if (const auto parent = m_model.nodes[node].parent;
                parent && !m_seeds[*parent] && channelsOfNode.contains(*parent))
                channelsOfNode.try_emplace(node);
        }
        for (int pose = 0; pose < Poses; ++pose) {
            // The times lie between the frames, since on a frame a step could fall on either side.
            const float seconds = clip.seconds * (static_cast<float>(pose) + 0.382F) / Poses;
            for (const auto &[node, channels] : channelsOfNode)
                addNode(facts, node, channels, pose, seconds);
        }
        for (const auto &[node, channels] : channelsOfNode)
            m_posed[node] = m_rest[node];
        return facts;
    }

private:
    static constexpr int Poses = 256; ///< So many meet every frame of most clips.

    void addNode(ModelFacts::Clip &facts, std::size_t index, std::span<const Channel *const> channels,
                 int pose, float seconds)
    {
        const Node &node = m_model.nodes[index];
        const auto add = [&](ModelFacts::Sketch &sketch, std::size_t slot, double change) {
            std::uint64_t bits = (m_seeds[index].value_or(0) + slot * Poses + static_cast<std::size_t>(pose))
                                 * 0x9E3779B97F4A7C15U;
            bits = (bits ^ (bits >> 32U)) * 0xD6E8FEB86659FD93U;
            sketch[(bits >> 48U) % sketch.size()] +=
                ((bits >> 63U) != 0 ? change : -change) / std::sqrt(Poses);
        };
        constexpr std::size_t MatrixSlots = 12;

        Transform local = node.rest;
        for (const Channel *channel : channels) {
            const QVector4D value = sample(*channel, seconds);
            if (channel->path == Channel::Path::Translation)
                local.translation = value.toVector3D();
            else if (channel->path == Channel::Path::Rotation)
                local.rotation = QQuaternion(value).normalized();
            else if (channel->path == Channel::Path::Scale)
                local.scale = value.toVector3D();
            else if (m_seeds[index])
                add(facts.turns, MatrixSlots + channel->target,
                    value.x() - (channel->target < node.weights.size() ? node.weights[channel->target] : 0));
        }
        const Affine posed = (node.parent ? m_posed[*node.parent] : Affine()) * Affine::from(local);
        if (!m_seeds[index]) {
            m_posed[index] = posed;
            return;
        }
        const Affine &rest = m_rest[index];
        const Affine undo = std::isnormal(rest.determinant()) ? rest.inverted() : Affine();
        const Affine turn = posed * undo;
        const Affine still = rest * undo;
        for (std::size_t row = 0; row < 3; ++row) {
            add(facts.moves, row, m_model.metresPerUnit * (posed.rows[row].w() - rest.rows[row].w()));
            for (int column = 0; column < 3; ++column)
                add(facts.turns, 3 + 3 * row + static_cast<std::size_t>(column),
                    turn.rows[row][column] - still.rows[row][column]);
        }
    }

    const Model &m_model;
    std::vector<Affine> m_rest;
    std::vector<Affine> m_posed;                       ///< A tracked node stays at rest here.
    std::vector<std::optional<std::uint64_t>> m_seeds; ///< Only a tracked node has one.
};

} // namespace

ModelFacts measureModel(const ModelAsset &asset)
{
    // Every case stores these facts, so beyond this the parts count as one.
    constexpr std::size_t MostParts = 1000;
    const std::vector<PartExtent> extents = extentsAtRest(asset);
    PartExtent total;
    for (const PartExtent &extent : extents)
        total.add(extent);
    const ModelFacts::Part whole = partFacts(asset, formatted("(all {} together)", extents.size()), total);

    ModelFacts facts{whole.size, whole.centre};
    for (std::size_t i = 0; extents.size() <= MostParts && i < extents.size(); ++i)
        facts.parts.push_back(partFacts(asset, asset.nodeMeshes[i].name.toStdString(), extents[i]));
    if (facts.parts.empty())
        facts.parts.push_back(whole);

    // A picture that is stored twice is still one picture.
    for (const Bitmap &bitmap : asset.model.bitmaps()) {
        ModelFacts::Texture fact = textureFacts(bitmap);
        if (std::ranges::count(facts.textures, fact.digest, &ModelFacts::Texture::digest) == 0)
            facts.textures.push_back(std::move(fact));
    }
    ClipSketcher sketcher(asset);
    for (const Clip &clip : asset.model.clips)
        facts.clips.push_back(sketcher.factsOf(clip));
    return facts;
}

std::optional<ModelFacts> measureScene(const Scene &scene)
{
    std::optional<ModelFacts> facts;
    QHash<QString, int> namesakes;
    for (const ModelAsset *asset : scene.models()) {
        if (asset->hash.isEmpty())
            continue;
        ModelFacts own = asset->nodeMeshes.empty() ? ModelFacts() : measureModel(*asset);
        if (asset == scene.asset.get()) {
            facts = std::move(own);
            continue;
        }
        const QString file = QFileInfo(asset->name).fileName();
        const int count = ++namesakes[file];
        own.name = file.toStdString() + (count > 1 ? formatted(" ({})", count) : "");
        (facts ? *facts : facts.emplace()).cast.push_back(std::move(own));
    }
    return facts;
}

} // namespace viewfit
