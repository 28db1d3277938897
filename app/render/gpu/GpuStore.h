#pragma once

#include "planner/rules/Residency.h"
#include "render/gpu/GpuModel.h"

namespace viewfit {

/// Keeps the scenes' meshes and textures on the GPU. It holds on to what each was made from, so that a scene
/// which comes back within the grace time is the same objects, and needs no upload.
class GpuStore
{
public:
    void beginFrame(const PassContext &context);
    // What a frame draws is uploaded at once, whatever that costs.
    const GpuMesh &mesh(const PassContext &context, const DrawItem &item);
    GpuModel &model(const PassContext &context, const Renderable &renderable)
    {
        return *modelEntry(*renderable.asset, context.frame.scene).model;
    }
    /// Uploads ahead of need within the frame's budget, evicts, and reports.
    void endFrame(const PassContext &context);

private:
    struct Entry
    {
        std::shared_ptr<const void> source;
        GpuMesh mesh;
        std::unique_ptr<GpuModel> model;
        int textures = 0;                    ///< So many of the asset's have been counted as uploads.
        std::weak_ptr<const Mesh> drawnWith; ///< It is the geometry key of the scene that was last drawn.
    };

    Entry &modelEntry(const ModelAsset &asset, const std::shared_ptr<const Scene> &scene);
    Entry &meshEntry(const PassContext &context, const Mesh &mesh, const void *owner, const Scene &scene);
    /// Calls `upload` with updates of its own, if this frame has time left. Otherwise it is pending.
    bool ahead(const PassContext &context, const std::function<void(const PassContext &)> &upload);
    /// Keeps the mesh, or uploads it ahead. `holder` keeps it alive.
    bool keep(const PassContext &context, const Mesh &mesh, std::shared_ptr<const void> holder,
              const Scene &scene);
    bool keep(const PassContext &context, const std::shared_ptr<const Sector> &sector, const Scene &scene);
    double prepare(const PassContext &context, const std::shared_ptr<const Scene> &scene);

    Residency m_residency;
    std::map<Residency::Key, Entry> m_entries;
    Resources m_counts;
    std::optional<Milliseconds> m_spentAhead; ///< It counts this frame alone.
    std::pair<std::weak_ptr<const Scene>, std::size_t> m_preparedLooks;
};

} // namespace viewfit
