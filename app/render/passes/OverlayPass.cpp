#include "render/passes/OverlayPass.h"

using namespace Qt::StringLiterals;

namespace viewfit {

QMatrix4x4 OverlayPass::toTexels(const StageFrame &frame)
{
    if (frame.overlay == Overlay::ShadowTexels) {
        const QSize window = frame.shadowWindow.texels.size();
        QMatrix4x4 fromClip;
        fromClip.scale(static_cast<float>(window.width()) / 2, static_cast<float>(window.height()) / 2);
        fromClip.translate(1, 1);
        return fromClip * frame.shadowWindow.viewProjection();
    }
    const QSizeF texels = frame.floor ? frame.floor->shades.size() : QSize(0, 0);
    const QVector2D size(static_cast<float>(texels.width()), static_cast<float>(texels.height()));
    QMatrix4x4 fromAbove;
    fromAbove.setRow(0, {size.x() / Floor::Width, 0, 0, size.x() / 2});
    fromAbove.setRow(1, {0, 0, size.y() / Floor::Depth, size.y() / 2});
    return fromAbove;
}

void OverlayPass::prepare(const PassContext &context, std::span<const Caster> surfaces)
{
    const Overlay overlay = context.frame.overlay;
    m_floorPipeline = nullptr;
    m_draws.clear();

    if (!context.frame.scene->world
        && (overlay == Overlay::ShadowTexels || overlay == Overlay::FloorTexels)) {
        if (!m_floor) {
            const Bounds box = Floor::bounds();
            const std::array top{box.corner(6), box.corner(7), box.corner(3),
                                 box.corner(6), box.corner(3), box.corner(2)};
            m_floor = context.buffer(QRhiBuffer::VertexBuffer, std::as_bytes(std::span(top)));
        }
        m_floorPipeline = pipelineFor(context, Shape::Floor, nullptr);
    }
    if (overlay == Overlay::ShadowTexels || overlay == Overlay::Wireframe) {
        for (const Caster &surface : surfaces)
            m_draws.emplace_back(
                pipelineFor(context, surface.bindings ? Shape::Full : Shape::Lean, surface.bindings),
                surface);
    }
}

QRhiGraphicsPipeline *OverlayPass::pipelineFor(const PassContext &context, Shape shape,
                                               QRhiShaderResourceBindings *bindings)
{
    const bool lines = context.frame.overlay == Overlay::Wireframe;
    const bool deep = context.frame.isDeep();
    BoundPipeline &pipeline = m_pipelines[{context.targetKey(), shape, lines, deep}];
    if (pipeline.state)
        return pipeline.state.get();

    constexpr std::array Names{"floor-overlay"_L1, "overlay"_L1, "full-overlay"_L1};
    QRhiVertexInputLayout layout =
        GpuMesh::layout(shape == Shape::Full ? GpuMesh::Inputs::Full : GpuMesh::Inputs::Skinned, deep);
    if (shape == Shape::Floor) {
        layout.setBindings({QRhiVertexInputBinding(sizeof(QVector3D))});
        layout.setAttributes({{0, 0, QRhiVertexInputAttribute::Float3, 0}});
    }
    if (!bindings)
        pipeline.bindings = context.bindings(std::array{context.frameBinding(), context.poseBinding()});
    QRhiGraphicsPipeline *fresh = context.pipeline(context.target, Names[static_cast<std::size_t>(shape)]);
    fresh->setVertexInputLayout(layout);
    fresh->setShaderResourceBindings(bindings ? bindings : pipeline.bindings.get());
    fresh->setPolygonMode(lines ? QRhiGraphicsPipeline::Line : QRhiGraphicsPipeline::Fill);
    fresh->setTargetBlends({{.enable = true}});
    // So that, where surfaces lie close, the nearest one's checker is the last drawn.
    fresh->setDepthWrite(!lines);
    pipeline.state = created(fresh);
    return pipeline.state.get();
}

void OverlayPass::draw(QRhiCommandBuffer &commands, const QRhiViewport &viewport, Drawn &drawn) const
{
    for (const auto &[pipeline, surface] : m_draws) {
        commands.setGraphicsPipeline(pipeline);
        commands.setViewport(viewport);
        commands.setShaderResources(surface.bindings);
        surface.copies.draw(commands, surface.firstIndex, surface.indexCount);
        ++drawn.drawCalls;
    }
    if (m_floorPipeline) {
        const QRhiCommandBuffer::VertexInput input(m_floor.get(), 0);
        commands.setGraphicsPipeline(m_floorPipeline);
        commands.setViewport(viewport);
        commands.setShaderResources();
        commands.setVertexInput(0, 1, &input);
        commands.draw(6);
        ++drawn.drawCalls;
    }
}

} // namespace viewfit
