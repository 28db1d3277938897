#pragma once

#include "render/passes/SunlitPass.h"

namespace viewfit {

/// Draws the floor's slab, and starts to upload each painted floor as soon as a frame brings it. A large one
/// takes several frames, unless it is wanted in a picture or there is no other, and the last floor stands in
/// for it.
class FloorPass
{
public:
    void prepare(const PassContext &context);
    /// After the shadow pass.
    void filterShadow(const PassContext &context);
    void draw(QRhiCommandBuffer &commands, const QRhiViewport &viewport, Drawn &drawn) const;

private:
    struct GpuFloor
    {
        std::unique_ptr<QRhiTexture> shades;
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
        std::optional<double> scale;
        int rowsSent = 0;
        Milliseconds uploadTime{};

        bool isWhole() const { return rowsSent == shades->pixelSize().height(); }
    };

    GpuFloor allocate(const PassContext &context, QSize size);
    static void send(const PassContext &context, GpuFloor &floor, const QImage &shades, int rows);
    void uploadFloors(const PassContext &context);
    GpuFloor &resident(const PassContext &context, const std::shared_ptr<const Floor> &floor);

    std::unique_ptr<QRhiBuffer> m_slab;
    std::unique_ptr<QRhiSampler> m_sampler;
    std::unique_ptr<QRhiSampler> m_sunlitSampler;
    SunlitPass m_sunlit;
    GpuFloor m_standIn;
    ResidentSet<Floor, GpuFloor> m_floors;
    std::map<std::pair<int, bool>, std::unique_ptr<QRhiGraphicsPipeline>>
        m_pipelines; ///< By target, and whether deep.

    std::shared_ptr<const Floor> m_shown; ///< Keeps m_floor resident.
    const GpuFloor *m_floor = nullptr;
    QRhiGraphicsPipeline *m_pipeline = nullptr;
};

} // namespace viewfit
