#include "asset/geometry/MeshLod.h"

#include "asset/model/Poser.h"
#include "asset/texture/SurfaceColors.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace viewfit {
namespace {

/// The simplifier weighs a vertex in world units, whatever space its bone keeps it in.
struct Sample
{
    QVector3D position;
    QVector3D normal;
    QVector3D color;
    /// This is the weighted mean of its joints' positions, plus its morphs. It differs between vertices that
    /// a pose would pull apart, so a limb keeps the rings that it bends on.
    QVector3D pivot;
    QVector2D uv;
};

QVector3D byTranspose(const Affine &matrix, QVector3D vector)
{
    return (vector.x() * matrix.rows[0] + vector.y() * matrix.rows[1] + vector.z() * matrix.rows[2])
        .toVector3D();
}

/// Poses the asset at rest, but with each node as large as the clip makes it: a part that waits at scale 0
/// must not be simplified away.
class ReferencePose
{
public:
    ReferencePose(const ModelAsset &asset, const Clip *clip, float scale) : m_asset(asset)
    {
        std::vector<Node> nodes = asset.model.nodes;
        for (const Channel &channel : channelsOf(clip)) {
            if (channel.path != Channel::Path::Scale)
                continue;
            QVector3D &largest = nodes[channel.node].rest.scale;
            for (const float time : channel.seconds)
                largest = std::ranges::max(largest, sample(channel, time).toVector3D(), {},
                                           &QVector3D::lengthSquared);
        }
        const Affine toWorld = Affine::from({.scale = {scale, scale, scale}})
                               * Affine::from({.translation = -asset.restBounds.center()});
        const std::vector<Affine> world = worldTransforms(nodes);
        for (const Bone &bone : asset.bones) {
            const Affine joint = bone.node ? toWorld * world[*bone.node] : toWorld;
            m_bones.push_back(joint * bone.inverseBind);
            m_pivots.push_back(joint.column(3));
        }
    }

    Sample sampleOf(const Vertex &vertex, QVector2D uv) const
    {
        const auto bytes = vertex.color.bytes;
        Sample result{skinnedPosition(vertex, m_bones),
                      m_bones[vertex.joints[0]].mapNormal(vertex.normal),
                      QVector3D(bytes[0], bytes[1], bytes[2]) / 255,
                      {},
                      uv};
        for (std::size_t i = 0; i < 4; ++i)
            result.pivot += vertex.weights[i] * m_pivots[vertex.joints[i]];
        for (const MorphDelta &delta : m_asset.deltasOf(vertex)) {
            // Each morph counts by a share of its own, so that opposite targets do not cancel.
            const float share = 1 + std::fmod(delta.morph * std::numbers::phi_v<float>, 1.0F);
            result.pivot += share * m_bones[vertex.joints[0]].mapVector(delta.position);
        }
        return result;
    }

    /// Gives a vertex the position, normal and colour of its sample.
    void follow(Vertex &vertex, const Sample &sample) const
    {
        Affine skin{.rows = {}};
        for (std::size_t i = 0; i < 4; ++i) {
            for (std::size_t row = 0; row < 3; ++row)
                skin.rows[row] += vertex.weights[i] * m_bones[vertex.joints[i]].rows[row];
        }
        vertex.position += byTranspose(skin.forNormals(), sample.position - skinnedPosition(vertex, m_bones));
        vertex.normal = unitVector(byTranspose(m_bones[vertex.joints[0]], sample.normal));
        for (int i = 0; i < 3; ++i)
            vertex.color.bytes[i] =
                static_cast<std::uint8_t>(std::lround(255 * std::clamp(sample.color[i], 0.0F, 1.0F)));
    }

private:
    const ModelAsset &m_asset;
    std::vector<Affine> m_bones;
    std::vector<QVector3D> m_pivots;
};

/// Finds the vertices at which one submesh ends and another carries the surface on.
class Seams
{
public:
    explicit Seams(const Mesh &mesh)
    {
        if (mesh.submeshes.size() < 2)
            return;
        const std::vector<std::uint32_t> corners = sharedCorners(mesh.vertices);
        std::vector<const Submesh *> owners(corners.size());
        for (const Submesh &submesh : mesh.submeshes) {
            for (const std::uint32_t index : mesh.indicesOf(submesh)) {
                if (submesh.topology != Topology::Triangles)
                    break;
                if (const Submesh *other = std::exchange(owners[corners[index]], &submesh);
                    other && other != &submesh)
                    m_places.insert(placeOf(mesh.vertices[index]));
            }
        }
    }

    /// Returns 1 for each vertex that must stay where it is.
    std::vector<unsigned char> locksFor(const Primitive &patch) const
    {
        std::vector<unsigned char> locks;
        locks.reserve(patch.vertices.size());
        for (const Vertex &vertex : patch.vertices)
            locks.push_back(m_places.contains(placeOf(vertex)) ? 1 : 0);
        return locks;
    }

private:
    using Place = std::array<float, 3>;

    static Place placeOf(const Vertex &vertex)
    {
        return {vertex.position.x(), vertex.position.y(), vertex.position.z()};
    }

    std::set<Place> m_places;
};

/// `mapped` is for a submesh that still samples a texture, whose UVs must be neither moved nor dragged across
/// a seam. Any other has its samples moved to where they best stand for those that went.
void simplify(std::vector<std::uint32_t> &indices, std::span<Sample> samples, float cell,
              const Material &material, bool mapped, std::span<const unsigned char> locks,
              OpenEdges openEdges)
{
    // The simplifier's error is an estimate, and true deviations run up to about twice it. A quarter also
    // leaves room for what is worn close to the skin, such as a belt, which sinks in when both surfaces move.
    const float error = cell / 4;
    // The simplifier weighs attributes against positions scaled to the patch's extent.
    auto *positions = reinterpret_cast<float *>(&samples.front().position);
    auto *attributes = reinterpret_cast<float *>(&samples.front().normal);
    const float extent = std::max(meshopt_simplifyScale(positions, samples.size(), sizeof(Sample)), error);
    // A reflection shows a bent normal far sooner than matte shading does.
    const float normal = !mapped && material.isMatte() ? 0.06F : 0.3F;
    const float color = mapped ? 1.5F : 0.45F;
    const float pivot = 1.5F / std::max(extent, 1.0F);
    const float uv = mapped ? 2 : 0;
    const std::array weights{normal, normal, normal, color, color, color, pivot, pivot, pivot, uv, uv};

    // Pruning a small island would leave a hole in whatever it is set into.
    const unsigned options = meshopt_SimplifyErrorAbsolute
                             | (openEdges == OpenEdges::Locked      ? meshopt_SimplifyLockBorder
                                : std::ranges::count(locks, 1) == 0 ? meshopt_SimplifyPrune
                                                                    : 0);
    indices.resize(mapped ? meshopt_simplifyWithAttributes(indices.data(), indices.data(), indices.size(),
                                                           positions, samples.size(), sizeof(Sample),
                                                           attributes, sizeof(Sample), weights.data(),
                                                           weights.size(), locks.data(), 0, error, options)
                          : meshopt_simplifyWithUpdate(
                                indices.data(), indices.size(), positions, samples.size(), sizeof(Sample),
                                attributes, sizeof(Sample), weights.data(), weights.size(), locks.data(), 0,
                                error, options | meshopt_SimplifyPermissive));
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), samples.size());
}

/// Moves a palette into the vertices, where no collapse can smear one swatch across its neighbours. Returns
/// whether the material had one.
bool bakePalette(Primitive &patch, const Material &material, std::span<const Texture> textures)
{
    const auto &map = material.maps[Material::BaseColor];
    if (!map || !material.isPlain())
        return false;
    const TextureColors colors(textures[map->texture]);
    if (!usesAsPalette(patch, *map, colors))
        return false;
    for (Vertex &vertex : patch.vertices) {
        vertex.color = PackedColor::from(vertex.color.linear() * colors.at(map->place(vertex.uvs)));
        vertex.uvs = {};
    }
    return true;
}

} // namespace

Mesh buildMeshLod(const ModelAsset &asset, const Mesh &full, float scale, double cell, const Clip *clip,
                  OpenEdges openEdges)
{
    const ReferencePose pose(asset, clip, scale);
    const Seams seams(full);
    Mesh level{.cell = cell};
    for (Submesh submesh : full.submeshes) {
        if (submesh.topology != Topology::Triangles) {
            const auto [lowest, highest] = std::ranges::minmax(full.indicesOf(submesh));
            std::vector<std::uint32_t> indices;
            for (const std::uint32_t index : full.indicesOf(submesh))
                indices.push_back(index - lowest);
            level.append(submesh, std::span(full.vertices).subspan(lowest, highest - lowest + 1), indices);
            continue;
        }

        const Material &material = asset.model.materials[submesh.material];
        Primitive patch = welded(full.vertices, full.indicesOf(submesh));
        submesh.colorsBaked = bakePalette(patch, material, asset.model.textures);
        const auto map =
            std::ranges::find_if(material.maps, [](const auto &each) { return each.has_value(); });
        const bool mapped = map != material.maps.end() && !submesh.colorsBaked;
        const Map layout = mapped ? map->value_or(Map{}) : Map{};

        std::vector<Sample> samples;
        samples.reserve(patch.vertices.size());
        for (const Vertex &vertex : patch.vertices)
            samples.push_back(pose.sampleOf(vertex, layout.place(vertex.uvs)));
        simplify(patch.indices, samples, static_cast<float>(cell), material, mapped, seams.locksFor(patch),
                 openEdges);
        if (patch.indices.empty())
            continue;
        for (std::size_t i = 0; !mapped && i < samples.size(); ++i)
            pose.follow(patch.vertices[i], samples[i]);
        patch = welded(patch.vertices, patch.indices);
        level.append(submesh, patch.vertices, patch.indices);
    }
    return level;
}

} // namespace viewfit
