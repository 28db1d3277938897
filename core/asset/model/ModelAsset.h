#pragma once

#include "asset/model/Limits.h"
#include "asset/model/Model.h"
#include "asset/model/Recentre.h"
#include "asset/model/SourceFiles.h"
#include "io/Progress.h"

#include <memory>

namespace viewfit {

struct Bone
{
    std::optional<std::size_t> node; ///< Absent for the bone that carries all that never moves.
    Affine inverseBind;
    Bounds reach; ///< Of the vertices that it moves, as the mesh stores them and however they morph.
};

/// A morph target that some clip animates. The others are applied to the mesh for good.
struct Morph
{
    std::size_t node = 0;
    std::size_t target = 0;
    float rest = 0;
    float lowest = 0; ///< Of the weights that it ever takes.
    float highest = 0;
};

/// What one morph does to one vertex, as two texels. A vertex's deltas follow each other.
struct MorphDelta
{
    QVector3D position;
    float morph = 0; ///< Its index among the figure's.
    QVector3D normal;
    float isLast = 0;
};

/// What one node of the file draws. Users call it a part, and can hide it.
struct NodeMesh
{
    /// Indices within one part of the full mesh.
    struct Range
    {
        std::size_t submesh = 0;
        std::uint32_t firstIndex = 0;
        std::uint32_t indexCount = 0;
    };

    QString name; ///< No other piece has it.
    std::int64_t triangles = 0;
    std::vector<Range> ranges;
    std::size_t node = 0;
};

/// A model made ready for instanced drawing: one mesh, skinned throughout. A rigid part hangs from the
/// nearest animated node above it, so a sword in a hand shares the body's draw.
struct ModelAsset
{
    QString name;
    SourceFiles sources;
    QString hash; ///< Of what those files held. Whoever reads them sets both.
    Model model;  ///< Without its meshes. No two clips share a name.
    std::vector<Bone> bones;
    std::vector<Morph> morphs;
    std::vector<MorphDelta> deltas; ///< The first is not used.
    std::vector<NodeMesh> nodeMeshes;
    std::shared_ptr<const Mesh> mesh = std::make_shared<const Mesh>();
    FarPoint origin{}; ///< Where in the file all positions here count from.
    Bounds restBounds; ///< In the file's units.
    bool skinned = false;
    /// What merging for other clips starts from. Null where every clip gives the same mesh.
    std::shared_ptr<const std::vector<std::vector<Primitive>>> unmerged;
    std::vector<std::size_t> mergedFor; ///< The clips that it can play, where it cannot play all.

    /// Whether both come from one reading of one file, whichever clips they are merged for.
    bool isSameModelAs(const ModelAsset &other) const
    {
        return this == &other || (unmerged && unmerged == other.unmerged);
    }
    /// Those that it draws with.
    qsizetype materialCount() const;
    std::span<const MorphDelta> deltasOf(const Vertex &vertex) const;
    /// With a weight for each of the morphs.
    QVector3D posedPosition(Vertex vertex, std::span<const Affine> matrices,
                            std::span<const float> weights) const;
    /// The full mesh, less the pieces with these names. Unless it is `folded`, each piece has parts of its
    /// own.
    std::shared_ptr<const Mesh> meshWithout(const QStringList &hidden, bool folded = true) const;
};

/// Throws ModelError past a limit.
ModelAsset buildAsset(const QString &name, Model model, const Limits &limits = {},
                      const Progress &progress = {});

/// The figure as it would be if its file had only these clips, so that no other bears on how they look.
/// Throws ModelError.
std::shared_ptr<const ModelAsset> assetForClips(std::shared_ptr<const ModelAsset> asset,
                                                const std::vector<std::size_t> &clips);

/// Where the bones' matrices put a vertex.
QVector3D skinnedPosition(const Vertex &vertex, std::span<const Affine> bones);

} // namespace viewfit
