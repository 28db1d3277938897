#pragma once

#include "asset/texture/BlockFormat.h"

#include <optional>

/// A KTX2 file names its format by Vulkan's number. UNORM and SRGB formats hold the same bytes, and it is
/// left to a texture's use how they are taken.
namespace viewfit::ktx2 {

inline constexpr quint32 UndefinedFormat = 0;

/// Stores each texel by itself, with channels of one type.
struct PlainFormat
{
    int bytesPerTexel() const { return channels * channelBytes; }
    /// Takes rows with no padding. Floats are clamped between 0 and 1, and keep their transfer function.
    QImage decode(QByteArrayView bytes, QSize size) const;

    QLatin1StringView name;
    int channels;
    int channelBytes;
    void (*convert)(const char *source, qsizetype count, uchar *rgba);
};

std::optional<PlainFormat> plainFormatOf(quint32 vkFormat);
std::optional<BlockFormat> blockFormatOf(quint32 vkFormat);
bool isBc1WithAlpha(quint32 vkFormat);
/// Names a format that is neither plain nor a BlockFormat, for people.
QString nameOfOtherFormat(quint32 vkFormat);

} // namespace viewfit::ktx2
