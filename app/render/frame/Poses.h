#pragma once

#include "asset/model/Poser.h"
#include "planner/run/Drawn.h"
#include "render/frame/Framing.h"

#include <QByteArray>

namespace viewfit {

using MeshLods = std::vector<std::shared_ptr<const Mesh>>;

/// Copies of one mesh that follow one another in the pose texture, and so take one draw for each part.
struct Batch
{
    std::shared_ptr<const Mesh> mesh;
    int first = 0;
    int shown = 0;       ///< These are in view: the nearest first, or the furthest where any part is blended.
    int casting = 0;     ///< So many from the first are drawn into the shadow map.
    bool coarse = false; ///< Its matte parts may be lit at their vertices.
    const void *owner = nullptr; ///< Set for a copy that does not share the mesh's buffers.
};

/// The contents of the pose texture, RGBA32F. A slot is three texels; each copy has one for its tint, one for
/// each bone's world matrix, and then its morph weights, twelve to a slot. A prop has one bone, and a world's
/// animated figure takes the room of as many props as it needs, from the first.
struct Poses
{
    static constexpr int SlotsPerRow = 512;

    QByteArray texels; ///< Whole rows.
    int rows = 0;
    int slotsPerCopy = 0;
    int firstWeightSlot = 0;
    int inView = 0;
    int posed = 0; ///< Those and the ones outside the view that cast a shadow into it.

    std::vector<Batch> batches;
    int culled = 0; ///< Copies within the draw distance, but outside the view.
    Savings savings;

    std::span<const Affine> bonesOf(int copy) const
    {
        return {reinterpret_cast<const Affine *>(texels.constData()) + std::ptrdiff_t{copy} * slotsPerCopy
                    + 1,
                static_cast<std::size_t>(firstWeightSlot - 1)};
    }

    /// Makes room for `posed` copies, and returns the first slot.
    Affine *allocate();
    /// Adds the batch, or one for each of its copies if the scene is drawn without instancing or sharing.
    /// `identityOf` is given a copy's place in the batch.
    void add(const Batch &batch, const Scene &scene, const std::function<const void *(int)> &identityOf);
};

struct PoseRequest
{
    const Camera &camera;
    const ShadowWindow &shadowWindow;
    Seconds sceneTime;
    Seconds cosmeticTime;
    bool cull = true;

    QVector3D focus;
    float drawDistance = Bounds::Far;
    LodRule rule;
    /// For a crowd: those to choose from, the finest first. With none, it has the scene's mesh.
    std::span<const std::shared_ptr<const Mesh>> lods;
};

/// Poses the copies that the view or the shadow window can show.
Poses poseCrowd(const Scene &scene, const PoseRequest &request);
/// The same for a world, of which these sectors are at hand.
Poses poseWorld(const Scene &scene, const Sectors &sectors, const PoseRequest &request);

/// Fills the slots of one copy of the scene's figure.
void poseCopy(Poser &poser, const ModelAsset &asset, const Instance &copy, const PoseRequest &request,
              Affine *first);
/// How many those are.
int slotsOf(const ModelAsset &asset);
bool hasBlendedSubmeshes(const ModelAsset &asset, const Mesh &mesh);

} // namespace viewfit
