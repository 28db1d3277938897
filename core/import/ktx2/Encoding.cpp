#include "import/ktx2/Encoding.h"

#include "asset/blocks/Bc.h"
#include "asset/blocks/Tiling.h"
#include "import/ktx2/Etc1s.h"
#include "import/ktx2/Uastc.h"
#include "import/ktx2/VkFormats.h"

using namespace Qt::StringLiterals;

namespace viewfit::ktx2 {

namespace {

// These are colour models of the data format descriptor.
constexpr int Etc1sModel = 163;
constexpr int UastcModel = 166;
constexpr int HdrUastcModel = 167;

/// Returns a decoder for blocks that lie as those of `layout` do, but mean something else.
auto decoderLike(BlockFormat layout, void (*decodeBlock)(const uchar *, BlockTexels))
{
    return [=](int, QByteArrayView bytes, QSize size) {
        const auto *const blocks = reinterpret_cast<const uchar *>(bytes.data());
        const int stride = blockBytes(layout);
        return tiledImage(size, blockSize(layout), [&](qsizetype index, BlockTexels texels) {
            decodeBlock(blocks + index * stride, texels);
        });
    };
}

Encoding plainEncoding(PlainFormat format)
{
    return {.name = format.name,
            .hasAlpha = format.channels == 4,
            .isLossy = false,
            .deviceBytesPerTexel = format.channels <= 2 ? format.channels : 4.0,
            .levelBytes =
                [=](QSize size) { return qint64{size.width()} * size.height() * format.bytesPerTexel(); },
            .decode = [=](int, QByteArrayView bytes, QSize size) { return format.decode(bytes, size); }};
}

Encoding blockEncoding(BlockFormat format)
{
    using enum BlockFormat;
    const QSize block = blockSize(format);
    return {
        .name = nameOf(format),
        .hasAlpha = format != Bc1 && format != Bc4 && format != Bc5 && format != Etc2Rgb,
        .deviceBytesPerTexel = static_cast<double>(blockBytes(format)) / (block.width() * block.height()),
        .blockFormat = format,
        .levelBytes = [=](QSize size) { return levelBytes(format, size); },
        .decode = [=](int, QByteArrayView bytes, QSize size) { return decodeBlocks(format, bytes, size); }};
}

Encoding bc1WithAlphaEncoding()
{
    Encoding encoding = blockEncoding(BlockFormat::Bc1);
    encoding.decode = decoderLike(BlockFormat::Bc1, bc::decodeBc1WithAlpha);
    return encoding;
}

Encoding uastcEncoding(const Container &container)
{
    constexpr int RgbaChannels = 3;
    constexpr int RrrgChannels = 5;
    if (container.channelIds.size() != 1)
        throwDamaged(u"UASTC needs one sample in its descriptor");
    return {.name = u"UASTC"_s,
            .hasAlpha = container.channelIds[0] == RgbaChannels,
            .deviceBytesPerTexel = 1,
            .keepsGreenInAlpha = container.channelIds[0] == RrrgChannels,
            .levelBytes = [](QSize size) { return levelBytes(BlockFormat::Astc4x4, size); },
            .decode = decoderLike(BlockFormat::Astc4x4, uastc::decode)};
}

Encoding etc1sEncoding(const Container &container)
{
    constexpr int GggChannels = 4;
    const std::size_t slices = container.channelIds.size();
    if (slices != 1 && slices != 2)
        throwDamaged(u"ETC1S needs one or two slices");
    const bool secondIsGreen = slices == 2 && container.channelIds[1] == GggChannels;
    const auto etc1s = std::make_shared<const Etc1s>(container.globalData,
                                                     static_cast<int>(container.levels.size()), slices == 2);
    return {.name = u"ETC1S"_s,
            .hasAlpha = slices == 2 && !secondIsGreen,
            .deviceBytesPerTexel = slices == 2 ? 1 : 0.5,
            .keepsGreenInAlpha = secondIsGreen,
            .decode = std::bind_front(&Etc1s::decode, etc1s)};
}

} // namespace

Encoding encodingOf(const Container &container)
{
    const quint32 vkFormat = container.vkFormat;
    const bool isEtc1s = vkFormat == UndefinedFormat && container.colorModel == Etc1sModel;
    if (container.colorModel == HdrUastcModel)
        throwUnsupported(u"texture in HDR UASTC");
    if (vkFormat == UndefinedFormat && !isEtc1s && container.colorModel != UastcModel)
        throwUnsupported(u"texture in colour model %1"_s.arg(container.colorModel));
    if (isEtc1s != (container.scheme == Scheme::BasisLz))
        throwDamaged(u"ETC1S and BasisLZ come only together");

    if (vkFormat == UndefinedFormat)
        return isEtc1s ? etc1sEncoding(container) : uastcEncoding(container);
    if (const auto format = plainFormatOf(vkFormat))
        return plainEncoding(*format);
    if (const auto format = blockFormatOf(vkFormat))
        return isBc1WithAlpha(vkFormat) ? bc1WithAlphaEncoding() : blockEncoding(*format);
    throwUnsupported(u"texture in %1"_s.arg(nameOfOtherFormat(vkFormat)));
}

} // namespace viewfit::ktx2
