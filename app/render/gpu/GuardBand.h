#pragma once

#include "render/gpu/Rhi.h"

namespace viewfit {

/// A viewport that reaches far beyond its target, so that no copy near the view has to be clipped.
///
/// A software renderer takes another path for a run of triangles if it has to clip any of them, and the two
/// paths can disagree on which way a sliver faces. What a pixel shows would then depend on the triangles that
/// were left out round it. A GPU has a guard band of its own.
class GuardBand
{
public:
    GuardBand(const QRhi &rhi, const StageFrame &frame, QSize target) : m_target(target)
    {
        constexpr int Factor = 3; // Odd, since OpenGL's viewport starts on a whole pixel.
        const int side = Factor * std::max(target.width(), target.height());
        if (isSoftware(rhi) && !frame.isDeep() && side <= rhi.resourceLimit(QRhi::TextureSizeMax))
            m_factor = Factor;
    }

    /// It has no room round a very large target.
    bool isOn() const { return m_factor > 1; }

    /// Into this viewport's clip space, from a matrix into the target's.
    QMatrix4x4 widened(const QMatrix4x4 &toClip) const
    {
        QMatrix4x4 shrink;
        shrink.scale(1 / m_factor, 1 / m_factor);
        return shrink * toClip;
    }

    QRhiViewport viewport() const
    {
        const QVector2D size(QPoint(m_target.width(), m_target.height()));
        const QVector2D corner = size * (1 - m_factor) / 2;
        return {corner.x(), corner.y(), m_factor * size.x(), m_factor * size.y()};
    }

private:
    QSize m_target;
    float m_factor = 1;
};

} // namespace viewfit
