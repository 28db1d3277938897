#pragma once

#include "render/frame/StageFrame.h"

#include <rhi/qrhi.h>

#include <map>
#include <memory>

namespace viewfit {

/// With its mip levels.
std::int64_t bytesOf(const QRhiTexture &texture);

/// Mesa's software Vulkan does not notice when it is refused memory, and crashes on first using that. So on a
/// software renderer this throws std::bad_alloc unless the process has room for the bytes, with some to
/// spare.
void checkRoomFor(const QRhi &rhi, std::int64_t bytes);

/// Makes a resource on the device, or makes it again at another size. Throws std::bad_alloc if that refuses.
template <typename Resource>
void create(Resource &resource)
{
    if constexpr (std::is_same_v<Resource, QRhiTexture>)
        checkRoomFor(*resource.rhi(), bytesOf(resource));
    else if constexpr (std::is_same_v<Resource, QRhiBuffer>)
        checkRoomFor(*resource.rhi(), resource.size());
    if (!resource.create())
        throw std::bad_alloc();
}

/// Creates a resource that QRhi has just made, and owns it. Throws std::bad_alloc if the device refuses.
template <typename Resource>
std::unique_ptr<Resource> created(Resource *resource)
{
    std::unique_ptr<Resource> owned(resource);
    create(*owned);
    return owned;
}

/// What the passes share while they prepare a frame, before the main pass begins. Render thread only.
struct PassContext
{
    QRhi &rhi;
    QRhiCommandBuffer &commands;
    QRhiResourceUpdateBatch &updates; ///< Submitted before any pass draws.
    QRhiRenderTarget &target;
    const StageFrame &frame;
    DrawReport &report;

    // These keep their identity when resized, so bindings to them stay valid.
    QRhiBuffer &frameUniforms;
    QRhiTexture &poses;
    QRhiTexture &shadowMap;
    QRhiSampler &poseSampler;
    QRhiSampler &shadowSampler;

    /// Pipelines with the same key suit the same targets.
    int targetKey() const { return frame.pixelation.width > 0 ? 0 : target.sampleCount(); }
    /// The same, with other updates or another target.
    PassContext with(QRhiResourceUpdateBatch &batch, QRhiRenderTarget &other) const
    {
        return {rhi,           commands, batch,     other,       frame,        report,
                frameUniforms, poses,    shadowMap, poseSampler, shadowSampler};
    }

    QRhiShaderResourceBinding frameBinding() const;
    QRhiShaderResourceBinding shadowBinding() const;
    QRhiShaderResourceBinding poseBinding() const;

    std::unique_ptr<QRhiShaderResourceBindings>
    bindings(std::span<const QRhiShaderResourceBinding> list) const;
    /// A buffer that is filled once.
    std::unique_ptr<QRhiBuffer> buffer(QRhiBuffer::UsageFlag usage, std::span<const std::byte> bytes) const;
    /// A depth-tested pipeline for `renderTarget` with the two shaders of this name, to be adjusted and then
    /// created.
    QRhiGraphicsPipeline *pipeline(const QRhiRenderTarget &renderTarget, QLatin1StringView shaders) const;
};

/// GPU copies of immutable assets, by identity. A copy lasts as long as someone else holds its asset.
template <typename Asset, typename Copy>
class ResidentSet
{
public:
    /// The asset's copy, which `upload` makes the first time.
    template <typename Upload>
    Copy &get(const std::shared_ptr<const Asset> &asset, Upload upload)
    {
        std::erase_if(m_copies, [](const auto &entry) { return entry.first.expired(); });
        const auto found = m_copies.find(asset);
        return (found != m_copies.end() ? found : m_copies.emplace(asset, upload()).first)->second;
    }

private:
    std::map<std::weak_ptr<const Asset>, Copy, std::owner_less<>> m_copies;
};

/// A mesh level on the GPU, which the shadow pass and the main pass both draw.
struct GpuMesh
{
    std::unique_ptr<QRhiBuffer> vertices;
    std::unique_ptr<QRhiBuffer> indices;

    /// How many of a vertex's attributes a shader takes.
    enum class Inputs : std::uint8_t { Skinned = 4, Lean = 7, Full = 9 };

    /// One that is `batched` goes with Copies that have `firsts`.
    static QRhiVertexInputLayout layout(Inputs inputs, bool batched = false);
    void bind(QRhiCommandBuffer &commands) const;
};

/// Instances of a mesh, whose poses follow one another.
struct Copies
{
    const GpuMesh *mesh = nullptr;
    /// For each pose, the first of its batch, since OpenGL 3.3 counts every draw's instances from 0. Null
    /// where the frame is one batch.
    QRhiBuffer *firsts = nullptr;
    quint32 first = 0;
    quint32 count = 0;

    void draw(QRhiCommandBuffer &commands, quint32 firstIndex, quint32 indexCount) const;

    bool operator==(const Copies &) const = default;
};

/// A pipeline with bindings of its own: see GpuModel::Manner.
struct BoundPipeline
{
    std::unique_ptr<QRhiShaderResourceBindings> bindings;
    std::unique_ptr<QRhiGraphicsPipeline> state;
};

/// A created render target over these textures. `renderPass` is given the descriptor that it needs kept.
std::unique_ptr<QRhiTextureRenderTarget> targetOver(QRhi &rhi,
                                                    const QRhiTextureRenderTargetDescription &textures,
                                                    std::unique_ptr<QRhiRenderPassDescriptor> &renderPass);

/// It clamps to the edge, and is yet to be created.
QRhiSampler *newClampedSampler(QRhi &rhi, QRhiSampler::Filter filter,
                               QRhiSampler::Filter mips = QRhiSampler::None);

/// Whether it draws on the CPU.
bool isSoftware(const QRhi &rhi);

QRhiViewport viewportOf(const QRhiRenderTarget &target);

} // namespace viewfit
