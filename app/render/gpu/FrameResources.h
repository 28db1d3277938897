#pragma once

#include "render/frame/StageFrame.h"
#include "render/gpu/LightResources.h"
#include "render/gpu/Rhi.h"

namespace viewfit {

/// Holds on the GPU what every pass of a frame reads: its uniforms, poses, lights and shadow map. Each keeps
/// its identity when resized, so bindings to them stay valid.
class FrameResources
{
public:
    /// The uniforms are there once for each of these. The second sample is for Workaround::TwoPassMsaa,
    /// and what lies behind glass is drawn without tone mapping.
    enum class Viewpoint : std::uint8_t { Sun, Camera, SecondSample, BehindGlass };

    explicit FrameResources(QRhi &rhi);

    /// `size` is that of the scene's target. Returns whether it had to allocate.
    bool upload(QRhiResourceUpdateBatch &updates, const StageFrame &frame, QSize size, bool twoPasses);

    QRhiShaderResourceBinding uniformBinding() const;
    QRhiShaderResourceBinding shadowBinding() const;
    QRhiShaderResourceBinding poseBinding() const;
    QRhiShaderResourceBinding behindGlassBinding() const;
    const LightResources &lights() const { return m_lights; }
    QRhiCommandBuffer::DynamicOffset offsetOf(Viewpoint viewpoint) const
    {
        return {0, m_stride * static_cast<quint32>(viewpoint)};
    }

    QRhiBuffer &poseOffsets() const { return *m_poseOffsets; }
    /// So many instances draw each point. See Workaround::RepeatedPoints.
    quint32 pointRepeats() const { return m_pointRepeats; }
    /// Returns where the instances that draw an item's points start, among the pose offsets.
    quint32 firstPointInstance(const DrawItem &item) const
    {
        return m_firstRepeated + item.first * m_pointRepeats;
    }
    QRhiTexture &shadowMap() const { return *m_shadowMap; }
    QRhiTexture &behindGlass() const { return *m_behindGlass; }
    QRhiSampler &nearestSampler() const { return *m_nearestSampler; }

private:
    std::vector<quint32> offsetsFor(const StageFrame &frame);

    QRhi &m_rhi;
    quint32 m_stride;
    std::unique_ptr<QRhiBuffer> m_uniforms;
    std::unique_ptr<QRhiBuffer> m_poseOffsets;
    std::unique_ptr<QRhiTexture> m_poses;
    std::unique_ptr<QRhiTexture> m_shadowMap;
    std::unique_ptr<QRhiSampler> m_nearestSampler;
    std::unique_ptr<QRhiSampler> m_shadowSampler;
    std::unique_ptr<QRhiTexture> m_behindGlass;
    std::unique_ptr<QRhiSampler> m_behindGlassSampler;
    LightResources m_lights;
    quint32 m_pointRepeats = 1;
    quint32 m_firstRepeated = 0;
};

} // namespace viewfit
