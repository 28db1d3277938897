#pragma once

#include "render/gpu/RenderError.h"
#include "render/gpu/Workarounds.h"

#include <memory>

namespace viewfit {

// These make QRhi resources. One that the device refuses throws std::bad_alloc if it holds data, and a
// RenderError otherwise.

/// Counts its mip levels and its samples too.
std::int64_t bytesOf(const QRhiTexture &texture);

/// Makes a resource on the device, or makes it again at another size.
template <typename Resource>
void create(Resource &resource)
{
    constexpr bool IsTexture = std::is_same_v<Resource, QRhiTexture>;
    constexpr bool IsBuffer = std::is_same_v<Resource, QRhiBuffer>;
    if constexpr (IsTexture)
        checkRoomFor(*resource.rhi(), bytesOf(resource));
    else if constexpr (IsBuffer)
        checkRoomFor(*resource.rhi(), resource.size());
    qCDebug(gpuLog) << "Creating the" << resource.name().constData();
    if (resource.create())
        return;
    if (IsTexture || IsBuffer)
        throw std::bad_alloc();
    throw RenderError(QStringLiteral("the graphics driver refused to make the ")
                      + QString::fromUtf8(resource.name()));
}

/// Creates a resource that QRhi has just made, and owns it. Errors and graphics debuggers show the name.
template <typename Resource>
std::unique_ptr<Resource> created(const QByteArray &name, Resource *resource)
{
    std::unique_ptr<Resource> owned(resource);
    owned->setName(name);
    create(*owned);
    return owned;
}

struct RenderTarget
{
    RenderTarget(QRhi &rhi, const QByteArray &name, const QRhiTextureRenderTargetDescription &attachments,
                 QRhiTextureRenderTarget::Flags flags = {});

    std::unique_ptr<QRhiRenderPassDescriptor> renderPass;
    std::unique_ptr<QRhiTextureRenderTarget> target;
};

std::unique_ptr<QRhiShaderResourceBindings> makeBindings(QRhi &rhi,
                                                         std::span<const QRhiShaderResourceBinding> list);

/// The result clamps to the edge, and is yet to be created.
QRhiSampler *newClampedSampler(QRhi &rhi, QRhiSampler::Filter filter,
                               QRhiSampler::Filter mips = QRhiSampler::None);

QRhiViewport viewportOf(const QRhiRenderTarget &target);

/// Names the commands that are recorded while it lives, for a graphics debugger.
class DebugMarker
{
public:
    DebugMarker(QRhiCommandBuffer &commands, const QByteArray &name) : m_commands(commands)
    {
        commands.debugMarkBegin(name);
    }
    ~DebugMarker() { m_commands.debugMarkEnd(); }
    Q_DISABLE_COPY_MOVE(DebugMarker)

private:
    QRhiCommandBuffer &m_commands;
};

} // namespace viewfit
