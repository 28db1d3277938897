#include "render/passes/MeshPass.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

Occlusion::Viewpoint viewpointOf(const StageFrame &frame)
{
    // In world units. Finer cells prove more and cost more, and near this size the two even out.
    constexpr float LeastCell = 0.015F;
    return {frame.camera.view(), frame.camera.visibleRect(), std::max(frame.unitsPerPixel(), LeastCell),
            false};
}

void append(std::vector<Caster> &casters, const Submesh &submesh, QRhiShaderResourceBindings *bindings,
            const Copies &copies)
{
    Caster *last = casters.empty() ? nullptr : &casters.back();
    if (last && last->bindings == bindings && last->sealed == submesh.sealed && last->copies == copies
        && last->firstIndex + last->indexCount == submesh.firstIndex)
        last->indexCount += submesh.indexCount;
    else
        casters.push_back({bindings, submesh.firstIndex, submesh.indexCount, submesh.sealed, copies});
}

/// How far towards the viewer a part of a batch's first copy is.
float depthOf(const StageFrame &frame, const Batch &batch, const Submesh &submesh)
{
    const Scene &scene = *frame.scene;
    const bool isProp = scene.world && batch.mesh != scene.mesh;
    if (!isProp)
        return (frame.camera.view() * scene.copies.front().placement).map(submesh.center).z();
    return frame.camera.view()
        .map(frame.poses.bonesOf(batch.first)
                 .data()
                 ->map(batch.mesh->vertices[batch.mesh->indices[submesh.firstIndex]].position))
        .z();
}

} // namespace

void MeshPass::prepare(const PassContext &context, GpuStore &store)
{
    const StageFrame &frame = context.frame;
    GpuModel &asset = store.asset(context);
    buildPipelines(context, asset);
    m_draws.clear();
    m_casters.clear();
    m_surfaces.clear();
    m_textures.clear();
    m_drawsFull = false;

    Drawn &drawn = context.report.drawn;
    QRhiBuffer *firsts = uploadFirsts(context);
    std::set<const GpuMesh *> meshes;
    for (const Batch &batch : frame.poses.batches) {
        const GpuMesh &mesh = store.mesh(context, batch);
        drawn.memoryBytes += meshes.insert(&mesh).second && mesh.vertices ? batch.mesh->bytes() : 0;
        listDraws(context, asset, batch.mesh->submeshes, batch,
                  {&mesh, firsts, static_cast<quint32>(batch.first)});
    }
    std::ranges::stable_sort(m_draws, {}, [](const Draw &draw) { return std::pair(draw.layer, draw.depth); });
    for (const QRhiTexture *texture : m_textures)
        drawn.memoryBytes += bytesOf(*texture);
    drawn.meshCell = frame.mesh->cell;
    drawn.hiddenTriangles = m_sifter.sift(context, viewpointOf(frame), frame.poses.inView);
}

std::optional<Receivers> MeshPass::receivers(const PassContext &context, const Occlusion::Viewpoint &sun)
{
    const StageFrame &frame = context.frame;
    // Nothing bounds how far the full shaders' lookups stray.
    if (m_drawsFull || !m_sifter.tookAllOf(*frame.mesh))
        return std::nullopt;
    auto found =
        Receivers::between(viewpointOf(frame), sun, {frame.unitsPerPixel(), frame.shadowFilterUnits()});
    if (found)
        m_sifter.gather(context, *found);
    return found;
}

/// No zoom or step may have to build a pipeline, so a scene's first frame lists the draws that any could
/// have.
void MeshPass::buildPipelines(const PassContext &context, GpuModel &asset)
{
    const Scene &scene = *context.frame.scene;
    const std::pair as(context.targetKey(), context.frame.isDeep());
    if (m_readyFor.lock() == scene.mesh && m_readyAs == as)
        return;
    m_readyFor = scene.mesh;
    m_readyAs = as;
    std::vector<Submesh> submeshes = scene.mesh->submeshes;
    for (const auto &prop :
         scene.world ? std::span(scene.world->props) : std::span<const std::shared_ptr<const Prop>>())
        std::ranges::copy(prop->lods.front()->submeshes, std::back_inserter(submeshes));
    listDraws(context, asset, submeshes, {.coarse = scene.world && scene.world->outdoors}, {});
    for (Submesh &submesh : submeshes)
        submesh.colorsBaked = true;
    listDraws(context, asset, submeshes, {.coarse = true}, {});
}

QRhiBuffer *MeshPass::uploadFirsts(const PassContext &context)
{
    const Poses &poses = context.frame.poses;
    if (!context.frame.isDeep())
        return nullptr;
    std::vector<quint32> firsts(static_cast<std::size_t>(poses.posed) + 1);
    for (const Batch &batch : poses.batches)
        std::fill_n(firsts.begin() + batch.first, std::max(batch.shown, batch.casting), batch.first);
    const auto bytes = static_cast<quint32>(std::span(firsts).size_bytes());
    if (!m_firsts || m_firsts->size() < bytes)
        m_firsts = created(context.rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::VertexBuffer, 2 * bytes));
    context.updates.updateDynamicBuffer(m_firsts.get(), 0, bytes, firsts.data());
    return m_firsts.get();
}

void MeshPass::listDraws(const PassContext &context, GpuModel &asset, std::span<const Submesh> submeshes,
                         const Batch &batch, Copies copies)
{
    const Scene &scene = *context.frame.scene;
    Copies casting = copies;
    casting.count = static_cast<quint32>(batch.casting);
    copies.count = static_cast<quint32>(batch.shown);
    for (const Submesh &submesh : submeshes) {
        const Material &material = scene.asset->model.materials[submesh.material];
        const bool blended = material.alpha == Material::Alpha::Blend;
        const bool coarse = batch.coarse && GpuModel::suitsCoarse(*scene.asset, submesh);
        const auto add = [&](Layer layer, QRhiGraphicsPipeline::CullMode cull, bool counts) {
            const GpuModel::Look &look =
                asset.lookOf(context, submesh, {cull, blended && layer == Layer::Opaque, coarse});
            m_textures.insert(look.textures.begin(), look.textures.end());
            QRhiGraphicsPipeline *pipeline = pipelineFor(context, look, layer, submesh.topology, cull);
            if (counts && material.castsShadow)
                append(m_casters, submesh, look.casterBindings.get(), casting);
            if (copies.count == 0)
                return;
            m_drawsFull |= look.shaders == GpuModel::Shaders::Full;
            m_draws.push_back({layer, pipeline, look.bindings.get(), submesh, copies, counts,
                               layer == Layer::Blended ? depthOf(context.frame, batch, submesh) : 0});
            if (counts)
                append(m_surfaces, submesh, look.casterBindings.get(), copies);
        };
        const bool triangles = submesh.topology == Topology::Triangles;
        const auto sides =
            material.doubleSided && !submesh.sealed ? QRhiGraphicsPipeline::None : QRhiGraphicsPipeline::Back;
        if (coarse && sides == QRhiGraphicsPipeline::None) {
            add(Layer::Opaque, QRhiGraphicsPipeline::Back, true);
            add(Layer::Opaque, QRhiGraphicsPipeline::Front, false);
            continue;
        }
        if (!blended) {
            add(Layer::Opaque, sides, triangles);
            continue;
        }
        // Hair, leaves and much that is merely exported as blended are mostly solid, and need no sorting
        // there.
        if (material.baseColor.w() >= 1)
            add(Layer::Opaque, sides, false);
        if (triangles && material.doubleSided)
            add(Layer::Blended, QRhiGraphicsPipeline::Front, false);
        add(Layer::Blended, QRhiGraphicsPipeline::Back, triangles);
    }
}

QRhiGraphicsPipeline *MeshPass::pipelineFor(const PassContext &context, const GpuModel::Look &look,
                                            Layer layer, Topology topology,
                                            QRhiGraphicsPipeline::CullMode cull)
{
    const bool deep = context.frame.isDeep();
    auto &pipeline = m_pipelines[{context.targetKey(), deep, look.shaders, layer, topology, cull}];
    if (!pipeline) {
        constexpr std::array Names{"coarse"_L1,      "figure"_L1,      "full-figure"_L1,
                                   "deep-coarse"_L1, "deep-figure"_L1, "deep-full-figure"_L1};
        QRhiGraphicsPipeline *fresh =
            context.pipeline(context.target, Names[static_cast<std::size_t>(look.shaders) + (deep ? 3 : 0)]);
        fresh->setVertexInputLayout(GpuMesh::layout(
            look.shaders == GpuModel::Shaders::Full ? GpuMesh::Inputs::Full : GpuMesh::Inputs::Lean, deep));
        fresh->setShaderResourceBindings(look.bindings.get());
        fresh->setTopology(topology == Topology::Triangles ? QRhiGraphicsPipeline::Triangles
                           : topology == Topology::Lines   ? QRhiGraphicsPipeline::Lines
                                                           : QRhiGraphicsPipeline::Points);
        if (topology == Topology::Lines && context.rhi.isFeatureSupported(QRhi::WideLines)
            && context.rhi.backend() == QRhi::Vulkan)
            fresh->setLineWidth(2);
        fresh->setCullMode(cull);
        fresh->setTargetBlends({{.enable = layer == Layer::Blended}});
        fresh->setDepthWrite(layer == Layer::Opaque);
        pipeline = created(fresh);
    }
    return pipeline.get();
}

void MeshPass::draw(Layer layer, QRhiCommandBuffer &commands, const QRhiViewport &viewport,
                    Drawn &drawn) const
{
    for (const Draw &draw : m_draws) {
        if (draw.layer != layer)
            continue;
        commands.setGraphicsPipeline(draw.pipeline);
        commands.setViewport(viewport);
        commands.setShaderResources(draw.bindings);
        m_sifter.draw(commands, draw.copies, draw.submesh.firstIndex, draw.submesh.indexCount);
        drawn.triangles += draw.counts ? std::int64_t{draw.submesh.indexCount} / 3 * draw.copies.count : 0;
        ++drawn.drawCalls;
        drawn.savings.instancedDraws += static_cast<int>(draw.copies.count) - 1;
    }
}

} // namespace viewfit
