#include "asset/model/MeshMerger.h"

#include "asset/model/Poser.h"

#include <algorithm>
#include <bit>
#include <map>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

/// Up to this many blended primitives each get a draw of their own, so that they can be sorted by depth.
constexpr std::ptrdiff_t MostSorted = 64;
constexpr std::size_t MaxDeltas = std::size_t{1} << 24;

/// Says where a node stands relative to the nearest animated node at or above it.
struct Anchor
{
    std::optional<std::size_t> node;
    Affine offset;
};

/// Returns the channels of the clips that the asset is merged for.
std::vector<const Channel *> playedChannels(const ModelAsset &asset)
{
    std::vector<const Channel *> channels;
    for (std::size_t clip = 0; clip < asset.model.clips.size(); ++clip) {
        if (!asset.mergedFor.empty() && std::ranges::count(asset.mergedFor, clip) == 0)
            continue;
        for (const Channel &channel : asset.model.clips[clip].channels)
            channels.push_back(&channel);
    }
    return channels;
}

std::vector<Anchor> anchorsOf(const ModelAsset &asset)
{
    const Model &model = asset.model;
    std::vector<Anchor> anchors(model.nodes.size());
    for (const Channel *channel : playedChannels(asset)) {
        if (channel->path != Channel::Path::Weight)
            anchors[channel->node].node = channel->node;
    }
    for (std::size_t i = 0; i < anchors.size(); ++i) {
        const Node &node = model.nodes[i];
        if (anchors[i].node)
            continue;
        const Anchor above = node.parent ? anchors[*node.parent] : Anchor{};
        anchors[i] = {above.node, above.offset * Affine::from(node.rest)};
    }
    return anchors;
}

/// Says for each node whether a clip can change the handedness that it has at rest.
std::vector<bool> mirroringNodes(const ModelAsset &asset)
{
    const auto &nodes = asset.model.nodes;
    const auto mirrors = [](QVector3D scale) { return (scale.x() < 0) ^ (scale.y() < 0) ^ (scale.z() < 0); };
    std::vector<bool> mirroring(nodes.size());
    for (const Channel *channel : playedChannels(asset)) {
        const auto differs = [&](float time) {
            return mirrors(sample(*channel, time).toVector3D()) != mirrors(nodes[channel->node].rest.scale);
        };
        if (channel->path == Channel::Path::Scale && std::ranges::any_of(channel->seconds, differs))
            mirroring[channel->node] = true;
    }
    for (std::size_t i = 0; i < nodes.size(); ++i)
        mirroring[i] = mirroring[i] || mirroring[nodes[i].parent.value_or(i)];
    return mirroring;
}

float restWeight(const Node &node, std::size_t target)
{
    return target < node.weights.size() ? node.weights[target] : 0;
}

/// The result is sorted by node and target.
std::vector<Morph> animatedMorphs(const ModelAsset &asset)
{
    std::map<std::pair<std::size_t, std::size_t>, Morph> found;
    for (const Channel *played : playedChannels(asset)) {
        const Channel &channel = *played;
        if (channel.path != Channel::Path::Weight)
            continue;
        const float rest = restWeight(asset.model.nodes[channel.node], channel.target);
        Morph &morph =
            found.try_emplace({channel.node, channel.target}, channel.node, channel.target, rest, rest, rest)
                .first->second;
        // A cubic may overshoot between its keys.
        for (std::size_t half = 0; half + 1 < 2 * channel.seconds.size(); ++half) {
            const float weight =
                sample(channel, (channel.seconds[half / 2] + channel.seconds[(half + 1) / 2]) / 2).x();
            morph.lowest = std::min(morph.lowest, weight);
            morph.highest = std::max(morph.highest, weight);
        }
    }
    std::vector<Morph> morphs;
    for (const auto &[key, morph] : found) {
        if (morph.lowest != morph.highest)
            morphs.push_back(morph);
    }
    return morphs;
}

class Merger
{
public:
    explicit Merger(ModelAsset &asset)
        : m_asset(asset),
          m_anchors(anchorsOf(asset)),
          m_restPose(worldTransforms(asset.model.nodes)),
          m_skinBones(asset.model.skins.size())
    {
        asset.morphs = animatedMorphs(asset);
        asset.deltas.resize(1);
        for (const Morph &morph : asset.morphs)
            m_restWeights.push_back(morph.rest);
    }

    Mesh &mesh() { return m_mesh; }

    /// Returns how much merging scales a use whose material has a thickness, and otherwise 1.
    float volumeScaleOf(const MeshUse &use) const
    {
        const bool isBaked = m_asset.model.materials[use.material].transmission.thickness > 0
                             && !m_asset.model.nodes[use.node].skin;
        const float volume = std::abs(m_anchors[use.node].offset.determinant());
        return isBaked && std::isnormal(volume) ? std::cbrt(volume) : 1;
    }

    void startSubmesh(const MeshUse &use, bool mayMirror)
    {
        const Primitive &primitive = *use.primitive;
        m_mesh.submeshes.push_back({use.material, static_cast<std::uint32_t>(m_mesh.indices.size()), 0,
                                    primitive.topology, primitive.hasNormals, primitive.sealed && !mayMirror,
                                    mayMirror});
        m_mesh.submeshes.back().volumeScale = volumeScaleOf(use);
        m_submeshBounds = {};
    }

    void add(const MeshUse &use)
    {
        const Node &node = m_asset.model.nodes[use.node];
        const auto first = static_cast<std::uint32_t>(m_mesh.indices.size());
        if (node.instances.empty())
            addCopy(use, {});
        for (const Affine &instance : node.instances)
            addCopy(use, instance);
        const auto count = static_cast<std::uint32_t>(m_mesh.indices.size()) - first;

        Submesh &submesh = m_mesh.submeshes.back();
        submesh.indexCount += count;
        submesh.center = m_submeshBounds.center();
        NodeMesh &nodeMesh = m_asset.nodeMeshes[use.nodeMesh];
        nodeMesh.ranges.push_back({m_mesh.submeshes.size() - 1, first, count, !use.primitive->isSplitOff});
        nodeMesh.triangles += submesh.topology == Topology::Triangles ? count / 3 : 0;
        m_asset.restBounds.add(m_submeshBounds);
        m_asset.skinned |= node.skin.has_value();
    }

private:
    void addCopy(const MeshUse &use, const Affine &instance)
    {
        const Primitive &primitive = *use.primitive;
        const std::size_t base = m_mesh.vertices.size();
        m_mesh.vertices.insert(m_mesh.vertices.end(), primitive.vertices.begin(), primitive.vertices.end());
        const std::span vertices = std::span(m_mesh.vertices).subspan(base);
        const std::size_t firstDelta = m_asset.deltas.size();
        if (!primitive.targets.empty())
            morph(vertices, use);

        const auto skin = primitive.hasJoints ? m_asset.model.nodes[use.node].skin : std::nullopt;
        if (skin)
            bindToSkin(vertices, *skin);
        else
            bindRigidly(vertices, std::span(m_asset.deltas).subspan(firstDelta), m_anchors[use.node],
                        instance);
        measure(vertices);

        // The winding makes up for a mirror, unless that comes from a bone that the shader has to watch.
        const Affine baked = skin ? Affine() : m_anchors[use.node].offset * instance;
        const Affine placed =
            m_mesh.submeshes.back().mayMirror ? baked : m_restBones[vertices.front().joints[0]] * baked;
        const std::size_t first = m_mesh.indices.size();
        for (const std::uint32_t index : primitive.indices)
            m_mesh.indices.push_back(static_cast<std::uint32_t>(base) + index);
        if (primitive.topology == Topology::Triangles && placed.determinant() < 0) {
            for (std::size_t i = first; i < m_mesh.indices.size(); i += 3)
                std::swap(m_mesh.indices[i + 1], m_mesh.indices[i + 2]);
        }
    }

    /// Applies the targets that no clip animates, and lists the others' deltas.
    void morph(std::span<Vertex> vertices, const MeshUse &use)
    {
        const auto &targets = use.primitive->targets;
        const auto &morphs = m_asset.morphs;
        auto &deltas = m_asset.deltas;
        const auto ofNode = std::ranges::equal_range(morphs, use.node, {}, &Morph::node);
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const std::size_t first = deltas.size();
            auto next = ofNode.begin();
            for (std::size_t t = 0; t < targets.size(); ++t) {
                const QVector3D move = targets[t].positions.empty() ? QVector3D() : targets[t].positions[i];
                const QVector3D turn = targets[t].normals.empty() ? QVector3D() : targets[t].normals[i];
                if (next == ofNode.end() || next->target != t) {
                    const float weight = restWeight(m_asset.model.nodes[use.node], t);
                    vertices[i].position += weight * move;
                    vertices[i].normal += weight * turn;
                    continue;
                }
                if (!move.isNull() || !turn.isNull())
                    deltas.push_back({move, static_cast<float>(next - morphs.begin()), turn});
                ++next;
            }
            if (deltas.size() > MaxDeltas)
                throw LimitError(
                    u"its animated morph targets move more than the limit of %L1 vertices in all"_s.arg(
                        MaxDeltas));
            if (deltas.size() > first) {
                vertices[i].firstDelta = static_cast<std::uint32_t>(first);
                deltas.back().isLast = 1;
            }
        }
    }

    void bindRigidly(std::span<Vertex> vertices, std::span<MorphDelta> deltas, const Anchor &anchor,
                     const Affine &instance)
    {
        const Affine offset = anchor.offset * instance;
        const Affine turn = offset.forNormals();
        const float mirror = offset.determinant() < 0 ? -1 : 1;
        const std::uint16_t bone = boneFor({anchor.node});
        // Normals keep their length relative to their deltas. The shader makes them unit.
        for (Vertex &vertex : vertices) {
            vertex.position = offset.map(vertex.position);
            vertex.normal = turn.mapVector(vertex.normal);
            if (vertex.firstDelta == 0)
                vertex.normal = unitVector(vertex.normal);
            if (vertex.tangent.exists()) {
                const QVector4D tangent = vertex.tangent.vector();
                vertex.tangent =
                    PackedTangent::from(offset.mapVector(tangent.toVector3D()), mirror * tangent.w());
            }
            vertex.joints.fill(bone);
            vertex.weights = {1, 0, 0, 0};
        }
        for (MorphDelta &delta : deltas) {
            delta.position = offset.mapVector(delta.position);
            delta.normal = turn.mapVector(delta.normal);
        }
    }

    void bindToSkin(std::span<Vertex> vertices, std::size_t skin)
    {
        const auto &joints = m_asset.model.skins[skin];
        auto &bones = m_skinBones[skin];
        bones.resize(joints.size());
        for (Vertex &vertex : vertices) {
            const auto source = vertex.joints;
            for (std::size_t i = 0; i < 4; ++i) {
                const std::size_t joint = source[vertex.weights[i] > 0 ? i : 0];
                auto &bone = bones[joint];
                if (!bone)
                    bone = boneFor({joints[joint].node, joints[joint].inverseBind});
                vertex.joints[i] = *bone;
            }
        }
    }

    /// Skins that bind a node alike share its bone.
    std::uint16_t boneFor(const Bone &bone)
    {
        const auto [entry, added] = m_boneIndices.try_emplace(
            {bone.node, std::bit_cast<MatrixBits>(bone.inverseBind)}, m_asset.bones.size());
        if (entry->second > std::numeric_limits<std::uint16_t>::max())
            throw LimitError(u"more than the limit of 65,536 joints and moving parts"_s);
        if (added) {
            m_asset.bones.push_back(bone);
            m_restBones.push_back(bone.node ? m_restPose[*bone.node] * bone.inverseBind : Affine{});
        }
        return static_cast<std::uint16_t>(entry->second);
    }

    void measure(std::span<const Vertex> vertices)
    {
        for (const Vertex &vertex : vertices) {
            m_submeshBounds.add(m_asset.posedPosition(vertex, m_restBones, m_restWeights));
            Bounds reach{vertex.position, vertex.position};
            for (const MorphDelta &delta : m_asset.deltasOf(vertex)) {
                const Morph &morph = m_asset.morphs[static_cast<std::size_t>(delta.morph)];
                Bounds moved;
                moved.add(morph.lowest * delta.position);
                moved.add(morph.highest * delta.position);
                reach = {reach.min + moved.min, reach.max + moved.max};
            }
            for (std::size_t i = 0; i < 4 && vertex.weights[i] > 0; ++i)
                m_asset.bones[vertex.joints[i]].reach.add(reach);
        }
    }

    using MatrixBits = std::array<std::uint32_t, 12>;

    ModelAsset &m_asset;
    std::vector<Anchor> m_anchors;
    std::vector<Affine> m_restPose;
    std::vector<Affine> m_restBones;
    std::vector<float> m_restWeights;
    std::map<std::pair<std::optional<std::size_t>, MatrixBits>, std::size_t> m_boneIndices;
    std::vector<std::vector<std::optional<std::uint16_t>>> m_skinBones;
    Mesh m_mesh;
    Bounds m_submeshBounds;
};

} // namespace

void mergeMeshes(ModelAsset &asset, std::vector<MeshUse> uses, const Progress &progress)
{
    std::vector<bool> mayMirror = mirroringNodes(asset);
    std::vector<bool> skinMayMirror;
    skinMayMirror.reserve(asset.model.skins.size());
    for (const auto &joints : asset.model.skins)
        skinMayMirror.push_back(
            std::ranges::any_of(joints, [&](const Joint &joint) { return mayMirror[joint.node]; }));
    const auto mirrors = [&](const MeshUse &use) -> bool {
        const auto skin = use.primitive->hasJoints ? asset.model.nodes[use.node].skin : std::nullopt;
        return skin ? skinMayMirror[*skin] : mayMirror[use.node];
    };
    Merger merger(asset);
    const auto kindOf = [&](const MeshUse &use) {
        const Primitive &primitive = *use.primitive;
        return std::tuple(asset.model.materials[use.material].alpha, primitive.topology, use.material,
                          primitive.hasNormals, !primitive.sealed, mirrors(use), merger.volumeScaleOf(use));
    };
    const auto isBlended = [&](const MeshUse &use) {
        return std::get<0>(kindOf(use)) == Material::Alpha::Blend;
    };
    std::ranges::sort(uses, {},
                      [&](const MeshUse &use) { return std::tuple(kindOf(use), use.node, use.primitive); });
    const bool sortsBlended = std::ranges::count_if(uses, isBlended) <= MostSorted;

    std::size_t vertices = 0;
    std::size_t indices = 0;
    for (const MeshUse &use : uses) {
        const std::size_t copies = std::max<std::size_t>(asset.model.nodes[use.node].instances.size(), 1);
        vertices += copies * use.primitive->vertices.size();
        indices += copies * use.primitive->indices.size();
    }

    merger.mesh().vertices.reserve(vertices);
    merger.mesh().indices.reserve(indices);

    for (std::size_t i = 0; i < uses.size(); ++i) {
        if (i == 0 || kindOf(uses[i]) != kindOf(uses[i - 1]) || (sortsBlended && isBlended(uses[i])))
            merger.startSubmesh(uses[i], mirrors(uses[i]));
        merger.add(uses[i]);
        progress.report(merger.mesh().vertices.size(), vertices);
    }
    asset.mesh = std::make_shared<const Mesh>(std::move(merger.mesh()));
}

} // namespace viewfit
