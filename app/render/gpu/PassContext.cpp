#include "render/gpu/PassContext.h"

#include <QResource>

namespace viewfit {

QShader builtShader(const QByteArray &name)
{
    return QShader::fromSerialized(
        QResource(QString::fromLatin1(":/viewfit/shaders/" + name + ".qsb")).uncompressedData());
}

std::unique_ptr<QRhiBuffer> PassContext::buffer(const QByteArray &name, QRhiBuffer::UsageFlag usage,
                                                std::span<const std::byte> bytes) const
{
    Q_ASSERT(!bytes.empty());
    // QRhi promises no other kind of uniform buffer.
    const bool dynamic = usage == QRhiBuffer::UniformBuffer;
    const auto size = static_cast<quint32>(bytes.size());
    auto result =
        created(name, rhi.newBuffer(dynamic ? QRhiBuffer::Dynamic : QRhiBuffer::Immutable, usage, size));
    if (dynamic)
        updates.updateDynamicBuffer(result.get(), 0, size, bytes.data());
    else
        updates.uploadStaticBuffer(result.get(), bytes.data());
    report.disturbed = true;
    return result;
}

std::unique_ptr<QRhiGraphicsPipeline> PassContext::pipeline(
    const QRhiRenderTarget &target, const QByteArray &shaders, QRhiShaderResourceBindings &bindings,
    const std::function<void(QRhiGraphicsPipeline &)> &adjust, const QShader &fragment) const
{

    QRhiGraphicsPipeline *fresh = rhi.newGraphicsPipeline();
    fresh->setShaderStages(
        {{QRhiShaderStage::Vertex, builtShader(shaders + ".vert")},
         {QRhiShaderStage::Fragment, fragment.isValid() ? fragment : builtShader(shaders + ".frag")}});
    fresh->setShaderResourceBindings(&bindings);
    fresh->setRenderPassDescriptor(target.renderPassDescriptor());
    fresh->setSampleCount(target.sampleCount());
    fresh->setDepthTest(true);
    fresh->setDepthWrite(true);
    adjust(*fresh);
    report.disturbed = true;
    ++report.pipelinesBuilt;
    return created(shaders + " pipeline", fresh);
}

QRhiVertexInputLayout GpuMesh::layout(Inputs inputs)
{
    using Attribute = QRhiVertexInputAttribute;
    const std::array attributes{
        Attribute(0, 0, Attribute::Float3, offsetof(Vertex, position)),
        // The joints go in pairs, since not every graphics API takes 16-bit integers through Qt.
        Attribute(0, 1, Attribute::UInt2, offsetof(Vertex, joints)),
        Attribute(0, 2, Attribute::Float4, offsetof(Vertex, weights)),
        Attribute(1, 3, Attribute::UInt, 0),
        Attribute(0, 4, Attribute::Float3, offsetof(Vertex, normal)),
        Attribute(0, 5, Attribute::Float4, offsetof(Vertex, uvs)),
        Attribute(0, 6, Attribute::UNormByte4, offsetof(Vertex, color)),
        Attribute(0, 7, Attribute::UNormByte4, offsetof(Vertex, tangent)),
        Attribute(0, 8, Attribute::UInt, offsetof(Vertex, firstDelta)),
    };
    QRhiVertexInputLayout result;
    result.setBindings({QRhiVertexInputBinding(sizeof(Vertex)),
                        QRhiVertexInputBinding(sizeof(quint32), QRhiVertexInputBinding::PerInstance)});
    result.setAttributes(attributes.begin(), attributes.begin() + static_cast<int>(inputs));
    return result;
}

bool DrawCall::absorb(const DrawCall &next)
{
    const bool follows = pipeline == next.pipeline && bindings == next.bindings && mesh == next.mesh
                         && firstInstance == next.firstInstance && firstIndex + indexCount == next.firstIndex;
    indexCount += follows ? next.indexCount : 0;
    return follows;
}

void record(const PassContext &context, const QRhiRenderTarget &target, FrameResources::Viewpoint viewpoint,
            std::span<const DrawCall> calls)
{
    QRhiCommandBuffer &commands = context.commands;
    const QRhiCommandBuffer::DynamicOffset offset = context.resources.offsetOf(viewpoint);
    for (const DrawCall &call : calls) {
        commands.setGraphicsPipeline(call.pipeline);
        commands.setViewport(viewportOf(target));
        commands.setShaderResources(call.bindings, 1, &offset);
        if (!call.mesh) {
            commands.draw(3);
            continue;
        }
        // The instances are found by the buffer's offset, since not every graphics API has a base instance.
        const std::array<QRhiCommandBuffer::VertexInput, 2> inputs{
            {{call.mesh->vertices.get(), 0},
             {&context.resources.poseOffsets(), call.firstInstance * sizeof(quint32)}}};
        commands.setVertexInput(0, 2, inputs.data(), call.mesh->indices.get(), 0,
                                QRhiCommandBuffer::IndexUInt32);
        commands.drawIndexed(call.indexCount, call.instanceCount, call.firstIndex);
    }
}

} // namespace viewfit
