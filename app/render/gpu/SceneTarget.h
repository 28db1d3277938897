#pragma once

#include "render/gpu/Rhi.h"

namespace viewfit {

/// The scene is drawn into this. It holds linear light, so that is where blending and MSAA's resolve happen.
class SceneTarget
{
public:
    struct Format
    {
        QSize size;
        int samples = 1;
        bool keepsDepth = false;

        bool operator==(const Format &) const = default;
    };

    SceneTarget(QRhi &rhi, const Format &format);

    const Format &format() const { return m_format; }
    /// It differs from the format's where the device has no such count.
    int samples() const { return m_samples; }
    /// There are two under Workaround::TwoPassMsaa, and otherwise one.
    std::span<const RenderTarget> passes() const { return m_passes; }
    /// There is one for each pass, and their mean is the picture.
    std::span<const std::unique_ptr<QRhiTexture>> colors() const { return m_colors; }
    QRhiTexture &depth() const { return *m_depth; }

private:
    Format m_format;
    int m_samples = 1;
    std::unique_ptr<QRhiTexture> m_depth;
    std::unique_ptr<QRhiTexture> m_multisampled;
    std::vector<std::unique_ptr<QRhiTexture>> m_colors;
    std::vector<RenderTarget> m_passes;
};

} // namespace viewfit
