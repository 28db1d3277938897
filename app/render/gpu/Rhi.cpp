#include "render/gpu/Rhi.h"

namespace viewfit {

std::int64_t bytesOf(const QRhiTexture &texture)
{
    const QRhiTexture::Format format = texture.format();
    const std::int64_t texel = format == QRhiTexture::R8        ? 1
                               : format == QRhiTexture::D16     ? 2
                               : format == QRhiTexture::RGBA16F ? 8
                               : format == QRhiTexture::RGBA32F ? 16
                                                                : 4;
    const std::int64_t bytes =
        texel * texture.sampleCount() * texture.pixelSize().width() * texture.pixelSize().height();
    return texture.flags().testFlag(QRhiTexture::MipMapped) ? bytes * 4 / 3 : bytes;
}

RenderTarget::RenderTarget(QRhi &rhi, const QByteArray &name,
                           const QRhiTextureRenderTargetDescription &attachments,
                           QRhiTextureRenderTarget::Flags flags)
{
    QRhiTextureRenderTarget *fresh = rhi.newTextureRenderTarget(attachments, flags);
    renderPass.reset(fresh->newCompatibleRenderPassDescriptor());
    fresh->setRenderPassDescriptor(renderPass.get());
    target = created(name, fresh);
}

std::unique_ptr<QRhiShaderResourceBindings> makeBindings(QRhi &rhi,
                                                         std::span<const QRhiShaderResourceBinding> list)
{
    QRhiShaderResourceBindings *result = rhi.newShaderResourceBindings();
    result->setBindings(list.begin(), list.end());
    return created("shader bindings", result);
}

QRhiSampler *newClampedSampler(QRhi &rhi, QRhiSampler::Filter filter, QRhiSampler::Filter mips)
{
    return rhi.newSampler(filter, filter, mips, QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge);
}

QRhiViewport viewportOf(const QRhiRenderTarget &target)
{
    return {0, 0, static_cast<float>(target.pixelSize().width()),
            static_cast<float>(target.pixelSize().height())};
}

} // namespace viewfit
