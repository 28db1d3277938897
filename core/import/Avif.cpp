#include "import/Avif.h"

#include "asset/model/ModelError.h"
#include "asset/texture/Bitmap.h"

#include <avif/avif.h>

namespace viewfit {

using namespace Qt::StringLiterals;

namespace {

using AvifDecoder = std::unique_ptr<avifDecoder, decltype(&avifDecoderDestroy)>;

void checkAvif(avifResult result)
{
    if (result == AVIF_RESULT_OUT_OF_MEMORY)
        throw std::bad_alloc();
    if (result != AVIF_RESULT_OK)
        throw ModelError(u"a damaged AVIF image: "_s + QString::fromUtf8(avifResultToString(result)));
}

AvifDecoder parsedAvif(QByteArrayView bytes)
{
    AvifDecoder decoder(avifDecoderCreate(), avifDecoderDestroy);
    if (!decoder)
        throw std::bad_alloc();
    decoder->strictFlags = AVIF_STRICT_DISABLED; // Browsers take what older encoders wrote.
    checkAvif(avifDecoderSetIOMemory(decoder.get(), reinterpret_cast<const std::uint8_t *>(bytes.data()),
                                     static_cast<std::size_t>(bytes.size())));
    checkAvif(avifDecoderParse(decoder.get()));
    return decoder;
}

QSize sizeOf(const avifImage &image)
{
    return {static_cast<int>(image.width), static_cast<int>(image.height)};
}

} // namespace

bool isAvif(QByteArrayView bytes)
{
    const avifROData data{reinterpret_cast<const std::uint8_t *>(bytes.data()),
                          static_cast<std::size_t>(bytes.size())};
    return avifPeekCompatibleFileType(&data) != 0;
}

QSize avifSize(QByteArrayView bytes)
{
    return sizeOf(*parsedAvif(bytes)->image);
}

QImage decodeAvif(QByteArrayView bytes)
{
    const AvifDecoder decoder = parsedAvif(bytes);
    checkAvif(avifDecoderNextImage(decoder.get()));
    QImage image = allocated(QImage(sizeOf(*decoder->image), QImage::Format_RGBA8888));
    avifRGBImage rgb;
    avifRGBImageSetDefaults(&rgb, decoder->image);
    rgb.depth = 8;
    rgb.pixels = image.bits();
    rgb.rowBytes = static_cast<std::uint32_t>(image.bytesPerLine());
    checkAvif(avifImageYUVToRGB(decoder->image, &rgb));
    return image;
}

} // namespace viewfit
