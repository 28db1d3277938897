#pragma once

#include "render/gpu/PassContext.h"

#include <map>

namespace viewfit {

/// Starts to upload each painted floor as soon as a frame brings it. A large one takes several frames, unless
/// it is wanted in a picture or there is no other, and the last floor stands in for it.
class FloorTextures
{
public:
    /// Returns the bindings that draw the floor in this frame, and reports which floor that is.
    QRhiShaderResourceBindings &prepare(const PassContext &context);

private:
    struct GpuFloor
    {
        std::unique_ptr<QRhiTexture> shades;
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
        int rowsSent = 0;
        Milliseconds uploadTime{};

        bool isWhole() const { return rowsSent == shades->pixelSize().height(); }
    };

    GpuFloor allocate(const PassContext &context, QSize size);
    static void send(const PassContext &context, GpuFloor &floor, const QImage &shades, int rows);
    void uploadFloors(const PassContext &context);

    std::unique_ptr<QRhiSampler> m_sampler;
    GpuFloor m_standIn;
    /// Each lasts as long as someone else holds its floor.
    std::map<std::weak_ptr<const Floor>, GpuFloor, std::owner_less<>> m_floors;
    std::shared_ptr<const Floor> m_shown;
};

} // namespace viewfit
