#include "stage/FigurePass.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

Occlusion::Viewpoint viewpointOf(const StageFrame &frame)
{
    // In world units. Finer cells prove more and cost more, and near this size the two even out.
    constexpr double LeastCell = 0.02;
    const QSizeF span = frame.camera.span;
    const double cell =
        std::max({span.width() / frame.buffer.width, span.height() / frame.buffer.height, LeastCell});
    return {frame.camera.view(), frame.camera.visibleRect(), static_cast<float>(cell), false};
}

void append(std::vector<Caster> &casters, const Part &part, QRhiShaderResourceBindings *bindings)
{
    Caster *last = casters.empty() ? nullptr : &casters.back();
    if (last && last->bindings == bindings && last->sealed == part.sealed
        && last->firstIndex + last->indexCount == part.firstIndex)
        last->indexCount += part.indexCount;
    else
        casters.push_back({bindings, part.firstIndex, part.indexCount, part.sealed});
}

} // namespace

void FigurePass::prepare(const PassContext &context)
{
    const StageFrame &frame = context.frame;
    m_copies = frame.poses.inView;
    m_mesh = &m_meshes.get(frame.mesh, [&] {
        if (frame.mesh->parts.empty())
            return GpuMesh{};
        return GpuMesh{
            context.buffer(QRhiBuffer::VertexBuffer, std::as_bytes(std::span(frame.mesh->vertices))),
            context.buffer(QRhiBuffer::IndexBuffer, std::as_bytes(std::span(frame.mesh->indices)))};
    });
    context.report.drawn.meshCell = frame.mesh->cell;

    GpuFigure &figure = m_figures.get(frame.scene->figure, [] { return GpuFigure{}; });
    // No zoom may have to build a pipeline, so the first frame lists the draws that any level could have.
    if (const int samples = context.target.sampleCount();
        m_readyFor.lock() != frame.scene->mesh || m_readySamples != samples) {
        std::vector<Part> parts = frame.scene->mesh->parts;
        listDraws(context, figure, parts, false);
        for (Part &part : parts)
            part.colorsBaked = true;
        listDraws(context, figure, parts, true);
        m_readyFor = frame.scene->mesh;
        m_readySamples = samples;
    }
    listDraws(context, figure, frame.mesh->parts, frame.mesh->cell.has_value());
    context.report.drawn.hiddenTriangles = m_sifter.sift(context, viewpointOf(frame), m_copies);

    std::int64_t &memory = context.report.drawn.memoryBytes;
    memory += m_mesh->vertices ? std::int64_t{m_mesh->vertices->size()} + m_mesh->indices->size() : 0;
    for (const QRhiTexture *texture : m_textures)
        memory += bytesOf(*texture);
}

void FigurePass::listDraws(const PassContext &context, GpuFigure &figure, std::span<const Part> parts,
                           bool coarseLevel)
{
    const Scene &scene = *context.frame.scene;
    m_draws.clear();
    m_casters.clear();
    m_surfaces.clear();
    m_textures.clear();
    for (const Part &part : parts) {
        const Material &material = scene.figure->model.materials[part.material];
        const bool blended = material.alpha == Material::Alpha::Blend;
        const bool coarse = coarseLevel && GpuFigure::suitsCoarse(*scene.figure, part);
        const auto add = [&](Layer layer, QRhiGraphicsPipeline::CullMode cull, bool counts) {
            const GpuFigure::Look &look =
                figure.lookOf(context, part, {cull, blended && layer == Layer::Opaque, coarse});
            m_textures.insert(look.textures.begin(), look.textures.end());
            m_draws.push_back({layer, pipelineFor(context, look, layer, part.topology, cull),
                               look.bindings.get(), part, counts});
            if (counts && material.castsShadow)
                append(m_casters, part, look.casterBindings.get());
            if (counts)
                append(m_surfaces, part, look.casterBindings.get());
        };
        const bool triangles = part.topology == Topology::Triangles;
        const auto sides =
            material.doubleSided && !part.sealed ? QRhiGraphicsPipeline::None : QRhiGraphicsPipeline::Back;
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

    if (scene.copies.empty())
        return;
    const Affine toView = context.frame.camera.view() * scene.copies.front().placement;
    std::ranges::stable_sort(m_draws, {}, [&](const Draw &draw) {
        return std::pair(draw.layer, draw.layer == Layer::Blended ? toView.map(draw.part.center).z() : 0);
    });
}

QRhiGraphicsPipeline *FigurePass::pipelineFor(const PassContext &context, const GpuFigure::Look &look,
                                              Layer layer, Topology topology,
                                              QRhiGraphicsPipeline::CullMode cull)
{
    auto &pipeline = m_pipelines[{context.target.sampleCount(), look.shaders, layer, topology, cull}];
    if (!pipeline) {
        constexpr std::array Names{"coarse"_L1, "figure"_L1, "full-figure"_L1};
        QRhiGraphicsPipeline *fresh =
            context.pipeline(context.target, Names[static_cast<std::size_t>(look.shaders)]);
        fresh->setVertexInputLayout(GpuMesh::layout(
            look.shaders == GpuFigure::Shaders::Full ? GpuMesh::Inputs::Full : GpuMesh::Inputs::Lean));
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

void FigurePass::draw(Layer layer, QRhiCommandBuffer &commands, const QRhiViewport &viewport,
                      Drawn &drawn) const
{
    for (const Draw &draw : m_draws) {
        if (draw.layer != layer || m_copies == 0)
            continue;
        commands.setGraphicsPipeline(draw.pipeline);
        commands.setViewport(viewport);
        commands.setShaderResources(draw.bindings);
        m_sifter.draw(commands, *m_mesh, draw.part.firstIndex, draw.part.indexCount);
        drawn.triangles += draw.counts ? std::int64_t{draw.part.indexCount} / 3 * m_copies : 0;
        ++drawn.drawCalls;
    }
}

} // namespace viewfit
