#include "render/gpu/ReadBack.h"

#include <QQuickItem>
#include <QSGTextureProvider>
#include <QtEndian>
#include <rhi/qrhi.h>

namespace viewfit {

QImage readBack(const QQuickItem &stage, QRhi &rhi)
{
    const QSGTexture *texture = stage.textureProvider()->texture();
    QRhiCommandBuffer *commands = nullptr;
    if (!texture || rhi.beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
        return {};
    // If the device is lost, the QRhi keeps this address until it is destroyed, which happens on this thread.
    thread_local QRhiReadbackResult result;
    result = {};
    QRhiResourceUpdateBatch *batch = rhi.nextResourceUpdateBatch();
    batch->readBackTexture(texture->rhiTexture(), &result);
    commands->resourceUpdate(batch);
    if (rhi.endOffscreenFrame() != QRhi::FrameOpSuccess || result.data.isEmpty())
        return {};

    // A picture can be 100 MB, so the image takes these bytes over, and they are reordered where they lie.
    auto *bytes = new QByteArray(std::move(result.data));
    const std::span pixels(reinterpret_cast<QRgb *>(bytes->data()),
                           static_cast<std::size_t>(bytes->size()) / sizeof(QRgb));
    for (QRgb &pixel : pixels) {
        const quint32 abgr = qFromLittleEndian(pixel);
        pixel = 0xFF000000U | (abgr & 0xFFU) << 16U | (abgr & 0xFF00U) | (abgr >> 16U & 0xFFU);
    }
    QImage image(
        reinterpret_cast<uchar *>(pixels.data()), result.pixelSize.width(), result.pixelSize.height(),
        QImage::Format_RGB32, [](void *owned) { delete static_cast<QByteArray *>(owned); }, bytes);
    if (rhi.isYUpInFramebuffer())
        image.flip();
    return image;
}

} // namespace viewfit
