#include "render/passes/ShapeDraws.h"

namespace viewfit {

std::vector<DrawCall> ShapeDraws::list(const PassContext &context, const QRhiRenderTarget &target,
                                       GpuStore &store, std::span<const DrawItem> items, const Wants &wants,
                                       State wanted)
{
    if (!m_plainBindings)
        m_plainBindings = makeBindings(
            context.rhi, std::array{context.resources.uniformBinding(), context.resources.poseBinding()});

    std::vector<DrawCall> calls;
    for (const DrawItem &item : items) {
        for (const Submesh &submesh : item.mesh->submeshes) {
            const Material &material = item.renderable->materialOf(submesh);
            if (submesh.topology != Topology::Triangles || !wants(material))
                continue;
            auto *own =
                material.isFloor
                    ? nullptr
                    : store.model(context, *item.renderable).lookOf(context, submesh).casterBindings.get();
            QRhiShaderResourceBindings &bindings = own ? *own : *m_plainBindings;
            const State state{target.sampleCount(), own != nullptr,
                              wanted.cullsBacks && submesh.sealed && !own, wanted.wireframe};
            auto &pipeline = m_pipelines[state];
            if (!pipeline) {
                pipeline = context.pipeline(
                    target, own ? "all-features-" + m_shaders : m_shaders, bindings,
                    [&](QRhiGraphicsPipeline &fresh) {
                        fresh.setVertexInputLayout(
                            GpuMesh::layout(own ? GpuMesh::Inputs::AllFeatures : GpuMesh::Inputs::Positions));
                        fresh.setCullMode(state.cullsBacks ? QRhiGraphicsPipeline::Back
                                                           : QRhiGraphicsPipeline::None);
                        m_adjust(fresh, state);
                    });
            }
            const DrawCall call{pipeline.get(),     &bindings,          &store.mesh(context, item),
                                submesh.firstIndex, submesh.indexCount, item.first,
                                item.count};
            if (calls.empty() || !calls.back().absorb(call))
                calls.push_back(call);
        }
    }
    return calls;
}

} // namespace viewfit
