#include "render/passes/MeshPass.h"

namespace viewfit {

/// Gathers the draws of one frame.
class MeshPass::Listing
{
public:
    struct Draw
    {
        DrawCall call;
        bool blends = false;
        float depth = 0; ///< A blended submesh is so far towards the viewer.
    };

    Listing(MeshPass &pass, const PassContext &context, const QRhiRenderTarget &target, GpuStore &store,
            QRhiShaderResourceBindings *floor)
        : m_pass(pass), m_context(context), m_target(target), m_store(store), m_floor(floor)
    {
    }

    void add(const DrawItem &item, const GpuMesh *mesh, const Submesh &submesh)
    {
        using enum QRhiGraphicsPipeline::CullMode;
        const Material &material = item.renderable->materialOf(submesh);
        const bool blended = material.alpha == Material::Alpha::Blend;
        const bool points = submesh.topology == Topology::Points;
        const FrameResources &resources = m_context.resources;
        const auto addDraw = [&](bool blends, QRhiGraphicsPipeline::CullMode cull) {
            State state{m_target.sampleCount(), Shaders::Floor, blends, submesh.topology, cull};
            QRhiShaderResourceBindings *bindings = m_floor;
            if (!material.isFloor) {
                const GpuModel::Look &look =
                    m_store.model(m_context, *item.renderable).lookOf(m_context, submesh, blended && !blends);
                textures.insert(look.textures.begin(), look.textures.end());
                state.shaders = look.needsAllFeatures ? Shaders::AllFeatures : Shaders::BaseColorOnly;
                bindings = look.bindings.get();
            }
            draws.push_back({{pipelineFor(state, *bindings), bindings, mesh, submesh.firstIndex,
                              submesh.indexCount, points ? resources.firstPointInstance(item) : item.first,
                              item.count * (points ? resources.pointRepeats() : 1)},
                             blends,
                             blends ? (m_view * item.placement).map(submesh.center).z() : 0});
        };

        // From outside, a closed shell hides its own back faces. Where the winding may turn, the shader
        // culls.
        const bool showsBacks = material.doubleSided && (!submesh.sealed || item.holdsEye);
        const auto sides = showsBacks || submesh.mayMirror ? None : Back;
        // Hair, leaves and much that is merely exported as blended are mostly solid, and need no sorting
        // there.
        if (!blended || material.baseColor.w() >= 1)
            addDraw(false, sides);
        if (blended && sides == None && submesh.topology == Topology::Triangles)
            addDraw(true, Front);
        if (blended)
            addDraw(true, Back);
    }

    std::vector<Draw> draws;
    std::set<const QRhiTexture *> textures;

private:
    QRhiGraphicsPipeline *pipelineFor(const State &state, QRhiShaderResourceBindings &bindings)
    {
        constexpr std::array Names{"mesh", "all-features-mesh", "floor"};
        constexpr std::array Topologies{QRhiGraphicsPipeline::Triangles, QRhiGraphicsPipeline::Lines,
                                        QRhiGraphicsPipeline::Points};
        auto &pipeline = m_pass.m_pipelines[state];
        if (!pipeline) {
            pipeline = m_context.pipeline(
                m_target, Names[static_cast<std::size_t>(state.shaders)], bindings,
                [&](QRhiGraphicsPipeline &fresh) {
                    fresh.setVertexInputLayout(GpuMesh::layout(state.shaders == Shaders::AllFeatures
                                                                   ? GpuMesh::Inputs::AllFeatures
                                                                   : GpuMesh::Inputs::Surfaces));
                    fresh.setTopology(Topologies[static_cast<std::size_t>(state.topology)]);
                    fresh.setCullMode(state.cull);
                    fresh.setTargetBlends({{.enable = state.blends}});
                    fresh.setDepthWrite(!state.blends);
                });
        }
        return pipeline.get();
    }

    MeshPass &m_pass;
    const PassContext &m_context;
    const QRhiRenderTarget &m_target;
    GpuStore &m_store;
    QRhiShaderResourceBindings *m_floor;
    Affine m_view = m_context.frame.framing.camera.view();
};

std::vector<DrawCall> MeshPass::prepare(const PassContext &context, const QRhiRenderTarget &target,
                                        GpuStore &store)
{
    const Scene &scene = *context.frame.scene;
    QRhiShaderResourceBindings *floor = scene.hasFloor ? &m_floors.prepare(context) : nullptr;

    // No zoom or step may have to build a pipeline, so a scene's first frame lists the draws that any could
    // have.
    if (m_readyFor.lock() != scene.geometryKey() || m_readySamples != target.sampleCount()) {
        Listing rehearsal(*this, context, target, store, floor);
        for (const auto &renderable : scene.renderables) {
            for (const Submesh &submesh : renderable->mesh().submeshes) {
                rehearsal.add({.renderable = renderable.get()}, nullptr, submesh);
                rehearsal.add({.renderable = renderable.get(), .holdsEye = true}, nullptr, submesh);
            }
        }
        m_readyFor = scene.geometryKey();
        m_readySamples = target.sampleCount();
    }

    Drawn &drawn = context.report.drawn;
    Listing listing(*this, context, target, store, floor);
    std::set<const GpuMesh *> meshes;
    for (const DrawItem &item : context.frame.drawList.view) {
        const GpuMesh &mesh = store.mesh(context, item);
        const std::size_t before = listing.draws.size();
        for (const Submesh &submesh : item.mesh->submeshes)
            listing.add(item, &mesh, submesh);
        drawn.triangles += item.count * item.mesh->triangles();
        drawn.savings.instancedDraws += static_cast<int>((item.count - 1) * (listing.draws.size() - before));
        drawn.memoryBytes += mesh.vertices && meshes.insert(&mesh).second ? item.mesh->bytes() : 0;
    }
    for (const DrawItem &item : context.frame.drawList.shadow) {
        const GpuMesh &mesh = store.mesh(context, item);
        drawn.memoryBytes += mesh.vertices && meshes.insert(&mesh).second ? item.mesh->bytes() : 0;
    }
    for (const QRhiTexture *texture : listing.textures)
        drawn.memoryBytes += bytesOf(*texture);

    std::ranges::stable_sort(listing.draws, {},
                             [](const Listing::Draw &draw) { return std::pair(draw.blends, draw.depth); });
    std::vector<DrawCall> calls;
    std::ranges::transform(listing.draws, std::back_inserter(calls), &Listing::Draw::call);
    return calls;
}

} // namespace viewfit
