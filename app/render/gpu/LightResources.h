#pragma once

#include "render/frame/StageFrame.h"
#include "render/gpu/Rhi.h"

namespace viewfit {

/// Holds on the GPU what a scene's own light needs. Each resource keeps its identity, so bindings to it stay
/// valid, and takes next to no room under the studio.
class LightResources
{
public:
    explicit LightResources(QRhi &rhi);

    /// Returns whether it had to allocate.
    bool upload(QRhiResourceUpdateBatch &updates, const StageFrame &frame);

    /// environment.glsl and lights.glsl declare these.
    std::array<QRhiShaderResourceBinding, 4> bindings() const;
    QRhiShaderResourceBinding panoramaBinding() const;

private:
    void uploadMap(QRhiResourceUpdateBatch &updates, const Environment &environment);
    bool uploadGrid(QRhiResourceUpdateBatch &updates, const LightGrid &grid);

    std::unique_ptr<QRhiTexture> m_brdf;
    std::unique_ptr<QRhiTexture> m_cube;
    std::unique_ptr<QRhiTexture> m_panorama;
    std::unique_ptr<QRhiTexture> m_grid;
    std::unique_ptr<QRhiBuffer> m_lights;
    std::unique_ptr<QRhiSampler> m_nearest;
    std::unique_ptr<QRhiSampler> m_linear;
    std::unique_ptr<QRhiSampler> m_trilinear;
    std::unique_ptr<QRhiSampler> m_wrapping;
    bool m_hasBrdf = false;
    std::shared_ptr<const EnvironmentMap> m_map;
    bool m_showsMap = false;
};

} // namespace viewfit
