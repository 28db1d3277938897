#include "render/gpu/FloorTextures.h"

#include "render/frame/FrameMeter.h"

namespace viewfit {

QRhiShaderResourceBindings &FloorTextures::prepare(const PassContext &context)
{
    if (!m_sampler) {
        m_sampler = created("floor sampler",
                            newClampedSampler(context.rhi, QRhiSampler::Linear, QRhiSampler::Linear));
        static const QImage plain = [] {
            QImage image(12, 12, QImage::Format_Grayscale8);
            image.fill(Floor::ConcreteShade);
            return image;
        }();
        m_standIn = allocate(context, plain.size());
        send(context, m_standIn, plain, plain.height());
    }
    uploadFloors(context);
    std::erase_if(m_floors, [](const auto &entry) { return entry.first.expired(); });

    const GpuFloor &floor = m_shown ? m_floors.at(m_shown) : m_standIn;
    context.report.drawn.floorScale = m_shown ? std::optional(m_shown->scale) : std::nullopt;
    context.report.drawn.memoryBytes += bytesOf(*floor.shades);
    return *floor.bindings;
}

void FloorTextures::uploadFloors(const PassContext &context)
{
    constexpr int BytesPerFrame = 1 << 20;
    const StageFrame &frame = context.frame;
    if (frame.replayed)
        m_shown.reset();
    bool sent = false;
    for (const auto &floor : frame.allFloors) {
        const Milliseconds start = threadCpuTime();
        GpuFloor &gpu = m_floors[floor];
        if (!gpu.shades)
            gpu = allocate(context, floor->shades.size());
        const bool urgent = floor == frame.floor && (frame.readBack || !m_shown);
        if (!gpu.isWhole() && (urgent || !std::exchange(sent, true))) {
            const QImage &shades = floor->shades;
            send(context, gpu, shades, urgent ? shades.height() : BytesPerFrame / shades.width() + 1);
            const Milliseconds took = threadCpuTime() - start;
            gpu.uploadTime += took;
            context.report.uploadWork += took;
            if (gpu.isWhole())
                context.report.floorUploads.push_back({floor->scale, gpu.uploadTime});
        }
        context.report.unfinished |= !gpu.isWhole();
        if (floor == frame.floor && gpu.isWhole())
            m_shown = floor;
    }
}

FloorTextures::GpuFloor FloorTextures::allocate(const PassContext &context, QSize size)
{
    const FrameResources &resources = context.resources;
    GpuFloor floor{
        created("floor", context.rhi.newTexture(QRhiTexture::R8, size, 1,
                                                QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips))};
    floor.bindings = makeBindings(
        context.rhi,
        std::array{resources.uniformBinding(), resources.shadowBinding(), resources.poseBinding(),
                   QRhiShaderResourceBinding::sampledTexture(4, QRhiShaderResourceBinding::FragmentStage,
                                                             floor.shades.get(), m_sampler.get())});
    return floor;
}

/// Sends up to this many more rows. They are not copied, so `shades` must outlast the frame.
void FloorTextures::send(const PassContext &context, GpuFloor &floor, const QImage &shades, int rows)
{
    rows = std::min(rows, shades.height() - floor.rowsSent);
    QRhiTextureSubresourceUploadDescription slice(QByteArray::fromRawData(
        reinterpret_cast<const char *>(shades.constScanLine(floor.rowsSent)), rows * shades.bytesPerLine()));
    slice.setSourceSize({shades.width(), rows});
    slice.setDestinationTopLeft({0, floor.rowsSent});
    floor.rowsSent += rows;

    // The rows get a batch of their own, so that their cost can be told from the frame's.
    QRhiResourceUpdateBatch *batch = context.rhi.nextResourceUpdateBatch();
    batch->uploadTexture(floor.shades.get(), QRhiTextureUploadEntry(0, 0, slice));
    if (floor.isWhole())
        batch->generateMips(floor.shades.get());
    context.commands.resourceUpdate(batch);
    context.report.disturbed = true;
}

} // namespace viewfit
