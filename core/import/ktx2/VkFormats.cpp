#include "import/ktx2/VkFormats.h"

#include "asset/blocks/Texel.h"
#include "asset/texture/Bitmap.h"

#include <QFloat16>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace viewfit::ktx2 {

namespace {

quint8 toByte(quint8 value)
{
    return value;
}

quint8 toByte(quint16 value)
{
    return static_cast<quint8>((value + 128) / 257);
}

quint8 toByte(float value)
{
    return value > 0 ? static_cast<quint8>(qRound(std::min(value, 1.0F) * 255)) : 0; // A NaN is black too.
}

quint8 toByte(qfloat16 value)
{
    return toByte(static_cast<float>(value));
}

enum class Order : quint8 { RedFirst, BlueFirst };

template <typename Channel, int Channels, Order ChannelOrder>
void convertTexels(const char *source, qsizetype count, uchar *rgba)
{
    for (Texel &texel : std::span(reinterpret_cast<Texel *>(rgba), count)) {
        texel = {0, 0, 0, 255};
        for (int channel = 0; channel < Channels; ++channel, source += sizeof(Channel))
            texel[channel] = toByte(qFromLittleEndian<Channel>(source));
        if (ChannelOrder == Order::BlueFirst)
            std::swap(texel[0], texel[2]);
    }
}

template <typename Channel, int Channels, Order ChannelOrder = Order::RedFirst>
PlainFormat plain(QLatin1StringView name)
{
    return {name, Channels, sizeof(Channel), convertTexels<Channel, Channels, ChannelOrder>};
}

} // namespace

QImage PlainFormat::decode(QByteArrayView bytes, QSize size) const
{
    QImage image = allocated(QImage(size, QImage::Format_RGBA8888));
    convert(bytes.data(), qsizetype{size.width()} * size.height(), image.bits());
    return image;
}

std::optional<PlainFormat> plainFormatOf(quint32 vkFormat)
{
    switch (vkFormat) {
    case 9:
    case 15:
        return plain<quint8, 1>("R8"_L1);
    case 16:
    case 22:
        return plain<quint8, 2>("RG8"_L1);
    case 23:
    case 29:
        return plain<quint8, 3>("RGB8"_L1);
    case 30:
    case 36:
        return plain<quint8, 3, Order::BlueFirst>("BGR8"_L1);
    case 37:
    case 43:
        return plain<quint8, 4>("RGBA8"_L1);
    case 44:
    case 50:
        return plain<quint8, 4, Order::BlueFirst>("BGRA8"_L1);
    case 90:
        return plain<qfloat16, 3>("RGB16F"_L1);
    case 91:
        return plain<quint16, 4>("RGBA16"_L1);
    case 97:
        return plain<qfloat16, 4>("RGBA16F"_L1);
    case 106:
        return plain<float, 3>("RGB32F"_L1);
    case 109:
        return plain<float, 4>("RGBA32F"_L1);
    default:
        return {};
    }
}

std::optional<BlockFormat> blockFormatOf(quint32 vkFormat)
{
    using enum BlockFormat;
    struct Span
    {
        quint32 first;
        quint32 last;
        BlockFormat format;
    };
    static constexpr std::array<Span, 9> Spans{{
        {131, 134, Bc1},
        {135, 136, Bc2},
        {137, 138, Bc3},
        {139, 139, Bc4},
        {141, 141, Bc5},
        {145, 146, Bc7},
        {147, 148, Etc2Rgb},
        {149, 150, Etc2RgbA1},
        {151, 152, Etc2Rgba},
    }};
    for (const Span &span : Spans) {
        if (vkFormat >= span.first && vkFormat <= span.last)
            return span.format;
    }
    // Vulkan lists ASTC's footprints in the order of BlockFormat, each as UNORM and then as SRGB.
    if (vkFormat >= 157 && vkFormat <= 184)
        return static_cast<BlockFormat>(static_cast<quint32>(Astc4x4) + (vkFormat - 157) / 2);
    return {};
}

bool isBc1WithAlpha(quint32 vkFormat)
{
    return vkFormat == 133 || vkFormat == 134;
}

QString nameOfOtherFormat(quint32 vkFormat)
{
    if (vkFormat == 140 || vkFormat == 142)
        return vkFormat == 140 ? u"signed BC4"_s : u"signed BC5"_s;
    if (vkFormat == 143 || vkFormat == 144)
        return u"BC6H"_s;
    if (vkFormat >= 153 && vkFormat <= 156)
        return u"EAC"_s;
    if (vkFormat >= 1'000'054'000 && vkFormat <= 1'000'054'007)
        return u"PVRTC"_s;
    if (vkFormat >= 1'000'066'000 && vkFormat <= 1'000'066'013)
        return u"HDR ASTC"_s;
    return u"Vulkan format %1"_s.arg(vkFormat);
}

} // namespace viewfit::ktx2
