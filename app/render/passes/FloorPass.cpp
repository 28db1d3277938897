#include "render/passes/FloorPass.h"

#include "render/frame/FrameMeter.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

struct SlabVertex
{
    QVector3D position;
    QVector2D uv;
    float light = 1;
};

constexpr quint32 SlabTriangles = 10;

std::vector<SlabVertex> slabVertices()
{
    struct Face
    {
        std::array<int, 4> corners; ///< Of the floor's bounds, counter-clockwise from outside.
        float light;
    };
    const Bounds box = Floor::bounds();
    std::vector<SlabVertex> vertices;
    for (const Face &face : {Face{{6, 7, 3, 2}, 1}, Face{{4, 5, 7, 6}, 0.78F}, Face{{0, 4, 6, 2}, 0.72F},
                             Face{{5, 1, 3, 7}, 0.55F}, Face{{1, 0, 2, 3}, 0.55F}}) {
        for (const std::size_t i : {0U, 1U, 2U, 0U, 2U, 3U}) {
            const QVector3D corner = box.corner(face.corners[i]);
            // The concrete of the rim folds down over the sides.
            const QVector2D inset(corner.x() * (1 + 2 * corner.y() / Floor::Width),
                                  corner.z() * (1 + 2 * corner.y() / Floor::Depth));
            vertices.push_back(
                {corner, inset / QVector2D(Floor::Width, Floor::Depth) + QVector2D(0.5F, 0.5F), face.light});
        }
    }
    return vertices;
}

} // namespace

void FloorPass::prepare(const PassContext &context)
{
    if (!m_slab) {
        const std::vector<SlabVertex> vertices = slabVertices();
        m_slab = context.buffer(QRhiBuffer::VertexBuffer, std::as_bytes(std::span(vertices)));
        m_sampler = created(newClampedSampler(context.rhi, QRhiSampler::Linear, QRhiSampler::Linear));
        m_sunlitSampler = created(newClampedSampler(context.rhi, QRhiSampler::Linear));
        static const QImage plain = [] {
            QImage image(12, 12, QImage::Format_Grayscale8);
            image.fill(Floor::ConcreteShade);
            return image;
        }();
        m_standIn = allocate(context, plain.size());
        send(context, m_standIn, plain, plain.height());
    }
    uploadFloors(context);
    m_floor = m_shown ? &resident(context, m_shown) : &m_standIn;

    auto &pipeline = m_pipelines[{context.targetKey(), context.frame.isDeep()}];
    if (!pipeline) {
        QRhiVertexInputLayout layout;
        layout.setBindings({QRhiVertexInputBinding(sizeof(SlabVertex))});
        layout.setAttributes({{0, 0, QRhiVertexInputAttribute::Float3, offsetof(SlabVertex, position)},
                              {0, 1, QRhiVertexInputAttribute::Float3, offsetof(SlabVertex, uv)}});
        QRhiGraphicsPipeline *fresh =
            context.pipeline(context.target, context.frame.isDeep() ? "deep-floor"_L1 : "floor"_L1);
        fresh->setVertexInputLayout(layout);
        fresh->setShaderResourceBindings(m_standIn.bindings.get());
        fresh->setCullMode(QRhiGraphicsPipeline::Back);
        pipeline = created(fresh);
    }
    m_pipeline = pipeline.get();
}

void FloorPass::filterShadow(const PassContext &context)
{
    m_sunlit.draw(context, *m_slab, sizeof(SlabVertex));
}

void FloorPass::uploadFloors(const PassContext &context)
{
    constexpr int BytesPerFrame = 1 << 20;
    const StageFrame &frame = context.frame;
    if (frame.replayed)
        m_shown.reset();
    bool sent = false;
    for (const auto &floor : frame.allFloors) {
        const Milliseconds start = threadCpuTime();
        GpuFloor &gpu = resident(context, floor);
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

FloorPass::GpuFloor &FloorPass::resident(const PassContext &context,
                                         const std::shared_ptr<const Floor> &floor)
{
    return m_floors.get(floor, [&] {
        GpuFloor fresh = allocate(context, floor->shades.size());
        fresh.scale = floor->scale;
        return fresh;
    });
}

FloorPass::GpuFloor FloorPass::allocate(const PassContext &context, QSize size)
{
    GpuFloor floor{created(context.rhi.newTexture(
        QRhiTexture::R8, size, 1, QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips))};
    floor.bindings = context.bindings(std::array{
        context.frameBinding(), context.shadowBinding(),
        QRhiShaderResourceBinding::sampledTexture(2, QRhiShaderResourceBinding::FragmentStage,
                                                  floor.shades.get(), m_sampler.get()),
        QRhiShaderResourceBinding::sampledTexture(3, QRhiShaderResourceBinding::FragmentStage,
                                                  &m_sunlit.texture(context.rhi), m_sunlitSampler.get())});
    return floor;
}

/// Up to this many more rows. They are not copied, so `shades` must outlast the frame.
void FloorPass::send(const PassContext &context, GpuFloor &floor, const QImage &shades, int rows)
{
    rows = std::min(rows, shades.height() - floor.rowsSent);
    QRhiTextureSubresourceUploadDescription slice(QByteArray::fromRawData(
        reinterpret_cast<const char *>(shades.constScanLine(floor.rowsSent)), rows * shades.bytesPerLine()));
    slice.setSourceSize({shades.width(), rows});
    slice.setDestinationTopLeft({0, floor.rowsSent});
    floor.rowsSent += rows;

    // A batch of its own, so that its cost can be told from the frame's.
    QRhiResourceUpdateBatch *batch = context.rhi.nextResourceUpdateBatch();
    batch->uploadTexture(floor.shades.get(), QRhiTextureUploadEntry(0, 0, slice));
    if (floor.isWhole())
        batch->generateMips(floor.shades.get());
    context.commands.resourceUpdate(batch);
    context.report.disturbed = true;
}

void FloorPass::draw(QRhiCommandBuffer &commands, const QRhiViewport &viewport, Drawn &drawn) const
{
    const QRhiCommandBuffer::VertexInput input(m_slab.get(), 0);
    commands.setGraphicsPipeline(m_pipeline);
    commands.setViewport(viewport);
    commands.setShaderResources(m_floor->bindings.get());
    commands.setVertexInput(0, 1, &input);
    commands.draw(3 * SlabTriangles);

    drawn.floorScale = m_floor->scale;
    drawn.triangles += SlabTriangles;
    ++drawn.drawCalls;
    drawn.memoryBytes += bytesOf(*m_floor->shades);
}

} // namespace viewfit
