#include "render/gpu/ReadBack.h"

#include <QEventLoop>
#include <QQuickItem>
#include <QQuickWindow>
#include <QSGTextureProvider>
#include <QtEndian>
#include <rhi/qrhi.h>

namespace viewfit {
namespace {

struct Results
{
    QRhiReadbackResult stage;
    QRhiReadbackResult window;
};

/// If the device is lost, the QRhi keeps a result's address until it is destroyed, which happens on this
/// thread.
Results &results()
{
    thread_local Results own;
    return own;
}

QImage imageOf(QRhiReadbackResult &result, const QRhi &rhi)
{
    if (result.data.isEmpty())
        return {};
    // A picture can be 100 MB, so the image takes these bytes over, and they are reordered where they lie.
    auto *bytes = new QByteArray(std::move(result.data));
    const std::span pixels(reinterpret_cast<QRgb *>(bytes->data()),
                           static_cast<std::size_t>(bytes->size()) / sizeof(QRgb));
    const unsigned swap = result.format == QRhiTexture::BGRA8 ? 0 : 16;
    for (QRgb &pixel : pixels) {
        const quint32 stored = qFromLittleEndian(pixel);
        pixel = 0xFF000000U | (stored & 0xFFU) << swap | (stored & 0xFF00U)
                | (stored >> 16U & 0xFFU) << (16 - swap);
    }
    QImage image(
        reinterpret_cast<uchar *>(pixels.data()), result.pixelSize.width(), result.pixelSize.height(),
        QImage::Format_RGB32, [](void *owned) { delete static_cast<QByteArray *>(owned); }, bytes);
    if (rhi.isYUpInFramebuffer())
        image.flip();
    return image;
}

} // namespace

QImage readBack(const QQuickItem &stage, QRhi &rhi)
{
    const QSGTexture *texture = stage.textureProvider()->texture();
    QRhiCommandBuffer *commands = nullptr;
    if (!texture || rhi.beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
        return {};
    QRhiReadbackResult &result = results().stage = {};
    QRhiResourceUpdateBatch *batch = rhi.nextResourceUpdateBatch();
    batch->readBackTexture(texture->rhiTexture(), &result);
    commands->resourceUpdate(batch);
    if (rhi.endOffscreenFrame() != QRhi::FrameOpSuccess)
        return {};

    return imageOf(result, rhi);
}

QImage readBack(QQuickWindow &window)
{
    QImage picture;
    QEventLoop events;
    // The render thread takes each connection down itself, since deleting a receiver races with a signal from
    // there.
    constexpr auto Once = Qt::ConnectionType(Qt::DirectConnection | Qt::SingleShotConnection);
    const auto take = [&] {
        window.rhi()->finish();
        picture = imageOf(results().window, *window.rhi());
        QMetaObject::invokeMethod(&window, [&events] { events.quit(); }, Qt::QueuedConnection);
    };
    const auto ask = [&] {
        QRhiResourceUpdateBatch *batch = window.rhi()->nextResourceUpdateBatch();
        batch->readBackTexture({}, &(results().window = {}));
        window.swapChain()->currentFrameCommandBuffer()->resourceUpdate(batch);
        QObject::connect(&window, &QQuickWindow::frameSwapped, &window, take, Once);
    };
    QObject::connect(&window, &QQuickWindow::afterRendering, &window, ask, Once);
    window.update();
    events.exec();
    return picture;
}

} // namespace viewfit
