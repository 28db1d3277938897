#include "render/gpu/SceneTarget.h"

namespace viewfit {

SceneTarget::SceneTarget(QRhi &rhi, const Format &format) : m_format(format)
{
    Q_ASSERT(!format.size.isEmpty() && (format.samples == 1 || !format.keepsDepth));
    const bool twoPasses = format.samples == 2 && needs(rhi, Workaround::TwoPassMsaa);
    const int samples = twoPasses ? 1 : grantedSamples(rhi, format.samples);
    m_samples = twoPasses ? 2 : samples;

    const auto newColor = [&](int count) {
        return needs(rhi, Workaround::HalfFloatTarget)
                   ? rhi.newTexture(QRhiTexture::RGBA16F, format.size, count, QRhiTexture::RenderTarget)
                   : rhi.newTexture(QRhiTexture::RGBA8, format.size, count,
                                    QRhiTexture::RenderTarget | QRhiTexture::sRGB);
    };
    m_depth = created("scene depth",
                      rhi.newTexture(QRhiTexture::D32F, format.size, samples, QRhiTexture::RenderTarget));
    if (samples > 1)
        m_multisampled = created("scene samples", newColor(samples));
    for (int pass = 0; pass < (twoPasses ? 2 : 1); ++pass) {
        QRhiTexture *color = m_colors.emplace_back(created("scene colour", newColor(1))).get();
        QRhiColorAttachment attachment(m_multisampled ? m_multisampled.get() : color);
        attachment.setResolveTexture(m_multisampled ? color : nullptr);
        QRhiTextureRenderTarget::Flags flags;
        flags.setFlag(QRhiTextureRenderTarget::DoNotStoreDepthStencilContents, !format.keepsDepth);
        m_passes.emplace_back(rhi, "scene target",
                              QRhiTextureRenderTargetDescription(attachment, m_depth.get()), flags);
    }
}

} // namespace viewfit
