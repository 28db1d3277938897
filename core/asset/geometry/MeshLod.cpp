#include "asset/geometry/MeshLod.h"

#include "asset/geometry/DrawOrder.h"
#include "asset/geometry/Folds.h"
#include "asset/model/Poser.h"
#include "asset/texture/SurfaceColors.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <future>
#include <numbers>
#include <ranges>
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

    float height() const { return position.y(); }
};

QVector3D byTranspose(const Affine &matrix, QVector3D vector)
{
    return (vector.x() * matrix.rows[0] + vector.y() * matrix.rows[1] + vector.z() * matrix.rows[2])
        .toVector3D();
}

/// Poses the asset at rest, but with each node as large as the clips make it: a part that waits at scale 0
/// must not be simplified away.
class ReferencePose
{
public:
    ReferencePose(const ModelAsset &asset, std::span<const Bone> bones, std::span<const Clip> clips,
                  float scale, QVector3D center)
        : m_asset(asset)
    {
        const bool isRigid =
            std::ranges::none_of(bones, [](const Bone &bone) { return bone.node.has_value(); });
        std::vector<Node> nodes = isRigid ? std::vector<Node>() : asset.model.nodes;
        for (const Channel &channel : clips | std::views::transform(&Clip::channels) | std::views::join) {
            if (isRigid || channel.path != Channel::Path::Scale)
                continue;
            QVector3D &largest = nodes[channel.node].rest.scale;
            for (const float time : channel.seconds)
                largest = std::ranges::max(largest, sample(channel, time).toVector3D(), {},
                                           &QVector3D::lengthSquared);
        }
        const Affine toWorld =
            Affine::from({.scale = {scale, scale, scale}}) * Affine::from({.translation = -center});
        const std::vector<Affine> world = worldTransforms(nodes);
        for (const Bone &bone : bones) {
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

/// Locks the vertices that lie on the edges of the mesh's box. Closed tiles meet along those, and a gap opens
/// between them if one gives way.
void lockBoxEdges(std::span<unsigned char> locks, std::span<const Vertex> vertices, const Bounds &box)
{
    const float tolerance = 1e-3F * std::max({box.size().x(), box.size().y(), box.size().z()});
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        int faces = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const float place = vertices[i].position[axis];
            faces += std::min(place - box.min[axis], box.max[axis] - place) < tolerance ? 1 : 0;
        }
        locks[i] |= faces > 1 ? 1U : 0U;
    }
}

/// `mapped` is for a submesh that still samples a texture, whose UVs must be neither moved nor dragged across
/// a seam. Any other has its samples moved to where they best stand for those that went.
void simplify(std::vector<std::uint32_t> &indices, std::span<Sample> samples, float cell,
              const Material &material, bool mapped, std::span<const unsigned char> locks,
              unsigned edgeOption)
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

    const unsigned options = meshopt_SimplifyErrorAbsolute | edgeOption;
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
bool bakePalette(Primitive &patch, const Material &material, Palettes &palettes)
{
    const auto &map = material.maps[Material::BaseColor];
    if (!map || !material.isPlain())
        return false;
    const TextureColors &colors = palettes.colorsOf(map->texture);
    if (!usesAsPalette(patch, *map, colors))
        return false;
    for (Vertex &vertex : patch.vertices) {
        vertex.color = PackedColor::from(vertex.color.linear() * colors.at(map->place(vertex.uvs)));
        vertex.uvs = {};
    }
    return true;
}

/// Does once for a mesh all that is the same at every cell.
class Simplifier
{
public:
    Simplifier(const ModelAsset &asset, const Mesh &full, ReferencePose pose, Palettes &palettes,
               OpenEdges openEdges)
        : m_pose(std::move(pose))
    {
        const Seams seams(full);
        Bounds box;
        for (const Vertex &vertex : full.vertices)
            box.add(vertex.position);
        for (const Submesh &submesh : full.submeshes) {
            Patch &patch = m_patches.emplace_back(submesh, &asset.model.materials[submesh.material]);
            const auto indices = full.indicesOf(submesh);
            if (submesh.topology != Topology::Triangles) {
                const auto [lowest, highest] = std::ranges::minmax(indices);
                patch.geometry.vertices.assign(full.vertices.begin() + lowest,
                                               full.vertices.begin() + highest + 1);
                for (const std::uint32_t index : indices)
                    patch.geometry.indices.push_back(index - lowest);
                continue;
            }
            patch.geometry = welded(full.vertices, indices);
            patch.submesh.colorsBaked = bakePalette(patch.geometry, *patch.material, palettes);
            const auto &maps = patch.material->maps;
            const auto *map = std::ranges::find_if(maps, [](const auto &each) { return each.has_value(); });
            patch.mapped = map != maps.end() && !patch.submesh.colorsBaked;
            const Map layout = patch.mapped ? map->value_or(Map{}) : Map{};
            patch.lock(seams, box, openEdges);
            for (const Vertex &vertex : patch.geometry.vertices)
                patch.samples.push_back(m_pose.sampleOf(vertex, layout.place(vertex.uvs)));
        }
        std::ranges::stable_sort(m_patches, {}, &Patch::turn);
    }

    /// Carries on from the cell that it was last given.
    Mesh coarsenTo(double cell)
    {
        Mesh lod{.cell = cell};
        for (Patch &patch : m_patches) {
            Primitive &geometry = patch.geometry;
            if (patch.submesh.topology != Topology::Triangles) {
                lod.append(patch.submesh, geometry.vertices, geometry.indices);
                continue;
            }
            if (!geometry.indices.empty())
                simplify(geometry.indices, patch.samples, static_cast<float>(cell), *patch.material,
                         patch.mapped, patch.locks, patch.edgeOption);
            if (geometry.indices.empty())
                continue;
            patch.dropUnusedVertices();
            std::vector<Vertex> vertices = geometry.vertices;
            for (std::size_t i = 0; !patch.mapped && i < vertices.size(); ++i)
                m_pose.follow(vertices[i], patch.samples[i]);
            const Primitive joined = welded(vertices, patch.drawOrder());
            lod.append(patch.submesh, joined.vertices, joined.indices);
        }
        return lod;
    }

    /// Returns every triangle with no texture, if palettes were all that the mesh had.
    std::optional<Mesh> untextured(double cell) const
    {
        const auto isBaked = [](const Patch &patch) { return patch.submesh.colorsBaked; };
        if (std::ranges::none_of(m_patches, isBaked) || std::ranges::any_of(m_patches, &Patch::mapped))
            return std::nullopt;
        Mesh lod{.cell = cell};
        for (const Patch &patch : m_patches)
            lod.append(patch.submesh, patch.geometry.vertices, patch.drawOrder());
        return lod;
    }

private:
    struct Patch
    {
        Submesh submesh;
        const Material *material = nullptr;
        Primitive geometry;
        bool mapped = false;
        std::vector<Sample> samples;
        std::vector<unsigned char> locks;
        unsigned edgeOption = 0; ///< It locks the open edges, or lets small islands go.

        void lock(const Seams &seams, const Bounds &box, OpenEdges openEdges)
        {
            locks = seams.locksFor(geometry);
            if (openEdges == OpenEdges::Locked) {
                lockBoxEdges(locks, geometry.vertices, box);
                edgeOption = meshopt_SimplifyLockBorder;
            } else if (std::ranges::count(locks, 1) == 0) {
                // With a seam, pruning would leave a hole in whatever the island is set into.
                edgeOption = meshopt_SimplifyPrune;
            }
            std::ranges::transform(locks, foldVertices(geometry.vertices, geometry.indices), locks.begin(),
                                   std::logical_or());
        }

        /// What is opaque is drawn from the top down. What is blended comes last, and keeps its order.
        float turn() const
        {
            if (!writesDepth())
                return Bounds::Far;
            return -std::ranges::max(samples | std::views::transform(&Sample::height));
        }

        std::vector<std::uint32_t> drawOrder() const
        {
            std::vector<std::uint32_t> indices = geometry.indices;
            const auto heights = samples | std::views::transform(&Sample::height);
            if (writesDepth())
                orderTopDown(indices, std::vector(heights.begin(), heights.end()));
            return indices;
        }

        bool writesDepth() const { return !samples.empty() && material->alpha != Material::Alpha::Blend; }

        void dropUnusedVertices()
        {
            std::vector<std::uint32_t> &indices = geometry.indices;
            std::vector<unsigned> places(samples.size());
            const std::size_t used = meshopt_optimizeVertexFetchRemap(places.data(), indices.data(),
                                                                      indices.size(), places.size());
            meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), places.data());
            const auto keepUsed = [&](auto &values) {
                meshopt_remapVertexBuffer(values.data(), values.data(), values.size(), sizeof(values[0]),
                                          places.data());
                values.resize(used);
            };
            keepUsed(geometry.vertices);
            keepUsed(samples);
            keepUsed(locks);
        }
    };

    ReferencePose m_pose;
    std::vector<Patch> m_patches;
};

} // namespace

Mesh buildMeshLod(const ModelAsset &asset, const Mesh &full, float scale, double cell, const Clip *clip)
{
    Palettes palettes(asset.model.textures);
    const ReferencePose pose(asset, asset.bones, std::span(clip, clip ? 1 : 0), scale,
                             asset.restBounds.center());
    return Simplifier(asset, full, pose, palettes, OpenEdges::Free).coarsenTo(cell);
}

MeshLods buildLodChain(const ModelAsset &asset, Mesh full, std::span<const Bone> bones, const Bounds &bounds,
                       float scale, Palettes &palettes, OpenEdges openEdges)
{
    constexpr double FinestCell = 0.024;
    constexpr double Stride = 1.7;
    constexpr std::int64_t LeastTriangles = 24;
    constexpr std::int64_t WorthAThread = 2000;
    MeshLods lods{std::make_shared<const Mesh>(std::move(full))};
    if (lods.front()->triangles() <= LeastTriangles)
        return lods;

    const Simplifier simplifier(
        asset, *lods.front(), {asset, bones, asset.model.clips, scale, bounds.center()}, palettes, openEdges);
    if (auto lod = simplifier.untextured(FinestCell / 4))
        lods.push_back(std::make_shared<const Mesh>(std::move(*lod)));
    // A LOD starts from the last but one, which is far lighter than the full mesh and adds little to its
    // error.
    const auto everyOther = [coarsest = std::min(scale * bounds.size().length() / 4.0, 4.0)](Simplifier own,
                                                                                             int first) {
        std::vector<Mesh> meshes;
        for (int step = first; FinestCell * std::pow(Stride, step) <= coarsest; step += 2) {
            if (meshes.emplace_back(own.coarsenTo(FinestCell * std::pow(Stride, step))).triangles()
                <= LeastTriangles)
                break;
        }
        return meshes;
    };
    auto odd =
        std::async(lods.front()->triangles() > WorthAThread ? std::launch::async : std::launch::deferred,
                   everyOther, simplifier, 1);
    std::vector<Mesh> candidates = everyOther(simplifier, 0);
    std::ranges::move(odd.get(), std::back_inserter(candidates));
    std::ranges::sort(candidates, {}, &Mesh::cell);
    for (Mesh &lod : candidates) {
        const std::int64_t last = lods.back()->triangles();
        if (last > LeastTriangles && lod.triangles() > 0 && 3 * lod.triangles() <= 2 * last)
            lods.push_back(std::make_shared<const Mesh>(std::move(lod)));
    }
    return lods;
}

} // namespace viewfit
