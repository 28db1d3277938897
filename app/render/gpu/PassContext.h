#pragma once

#include "render/gpu/FrameResources.h"

namespace viewfit {

/// Returns a shader that was compiled with the program, by a name such as "mesh.vert".
QShader builtShader(const QByteArray &name);

/// Holds what the passes share while they prepare a frame, outside any render pass. It is for the render
/// thread only.
struct PassContext
{
    QRhi &rhi;
    QRhiCommandBuffer &commands;
    QRhiResourceUpdateBatch &updates; ///< It is submitted before any pass draws.
    const FrameResources &resources;
    const StageFrame &frame;
    DrawReport &report;

    PassContext with(QRhiResourceUpdateBatch &other) const
    {
        return {rhi, commands, other, resources, frame, report};
    }

    /// Makes a buffer that is filled once.
    std::unique_ptr<QRhiBuffer> buffer(const QByteArray &name, QRhiBuffer::UsageFlag usage,
                                       std::span<const std::byte> bytes) const;

    /// Makes a depth-tested pipeline from the two shaders of this name, once `adjust` has had its say.
    /// A valid `fragment` takes the place of the second.
    std::unique_ptr<QRhiGraphicsPipeline> pipeline(const QRhiRenderTarget &target, const QByteArray &shaders,
                                                   QRhiShaderResourceBindings &bindings,
                                                   const std::function<void(QRhiGraphicsPipeline &)> &adjust,
                                                   const QShader &fragment = {}) const;
};

/// Holds a mesh on the GPU, which every pass can draw.
struct GpuMesh
{
    /// Each value counts the attributes of vertex.glsl that a shader takes.
    enum class Inputs : std::uint8_t { Positions = 4, Surfaces = 7, AllFeatures = 9 };

    static QRhiVertexInputLayout layout(Inputs inputs);

    std::unique_ptr<QRhiBuffer> vertices;
    std::unique_ptr<QRhiBuffer> indices;
};

/// This is one instanced draw of some of a mesh's indices.
struct DrawCall
{
    QRhiGraphicsPipeline *pipeline = nullptr;
    QRhiShaderResourceBindings *bindings = nullptr;
    const GpuMesh *mesh = nullptr; ///< With none, it draws one triangle over the whole target.
    quint32 firstIndex = 0;
    quint32 indexCount = 0;
    quint32 firstInstance = 0;
    quint32 instanceCount = 0;

    /// Takes in a call whose indices carry on from its own, and returns whether it did.
    bool absorb(const DrawCall &next);
};

/// Records the calls within a render pass on this target.
void record(const PassContext &context, const QRhiRenderTarget &target, FrameResources::Viewpoint viewpoint,
            std::span<const DrawCall> calls);

} // namespace viewfit
