#include "asset/texture/MipLevels.h"

#include <QColorSpace>

namespace viewfit {
namespace {

using Sum = std::array<std::uint64_t, 4>;

/// Gives each byte of a colour channel its share of the light, out of 65535.
const std::array<quint16, 256> &lightOfSrgb()
{
    static const auto table = [] {
        const QColorTransform toLinear =
            QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear);
        std::array<quint16, 256> light{};
        for (quint8 byte = 0; quint16 &share : light) {
            share = toLinear.map(QRgba64::fromRgba(byte, byte, byte, 255)).red();
            ++byte;
        }
        return light;
    }();
    return table;
}

uchar srgbByteOf(std::uint64_t light)
{
    const auto &table = lightOfSrgb();
    const auto above = std::ranges::lower_bound(table.begin() + 1, table.end() - 1, light) - table.begin();
    return static_cast<uchar>(2 * light < std::uint64_t{table[above - 1]} + table[above] ? above - 1 : above);
}

/// It reads band by band, so that a large texture is never unpacked whole.
QImage averaged(const Bitmap &bitmap, QSize size, bool srgb)
{
    QImage small = allocated(QImage(size, QImage::Format_RGBA8888));
    std::vector<std::size_t> columnOf;
    std::vector<std::uint64_t> widths(static_cast<std::size_t>(size.width()));
    for (qint64 x = 0; x < bitmap.size().width(); ++x)
        ++widths[columnOf.emplace_back(x * size.width() / bitmap.size().width())];
    const auto rowOf = [&](qint64 y) { return static_cast<int>(y * size.height() / bitmap.size().height()); };
    const auto &light = lightOfSrgb();

    std::vector<Sum> sums(widths.size());
    std::uint64_t rows = 0;
    const auto finishRow = [&](uchar *texel) {
        for (std::size_t column = 0; column < sums.size(); ++column) {
            const std::uint64_t count = rows * widths[column];
            for (std::size_t channel = 0; const std::uint64_t sum : std::exchange(sums[column], {})) {
                const std::uint64_t mean = (sum + count / 2) / count;
                *texel++ = srgb && channel++ < 3 ? srgbByteOf(mean) : static_cast<uchar>(mean);
            }
        }
        rows = 0;
    };
    for (int band = 0, y = 0; band < bitmap.bandCount(); ++band) {
        const QImage source = bitmap.band(band);
        for (int line = 0; line < source.height(); ++line, ++y) {
            const uchar *texel = source.constScanLine(line);
            for (const std::size_t column : columnOf) {
                for (std::size_t channel = 0; channel < 4; ++channel, ++texel)
                    sums[column][channel] += srgb && channel < 3 ? light[*texel] : *texel;
            }
            ++rows;
            if (rowOf(y + 1) != rowOf(y))
                finishRow(small.scanLine(rowOf(y)));
        }
    }
    return small;
}

} // namespace

Bitmap withoutLargestMips(const Bitmap &bitmap, int dropped, bool srgb)
{
    const DeviceFormat *stored = bitmap.deviceFormat();
    if (dropped == 0)
        return bitmap;
    if (!stored || std::ssize(stored->mips) < dropped)
        return Bitmap(averaged(bitmap, bitmap.sizeAt(dropped), srgb), bitmap.name());
    DeviceFormat rest = *stored;
    rest.mips.erase(rest.mips.begin(), rest.mips.begin() + dropped);
    rest.blocks = rest.blocks.mid(dropped);
    return Bitmap(stored->mips[static_cast<std::size_t>(dropped) - 1].unpacked(), bitmap.name(),
                  bitmap.isLossy(), std::make_shared<const DeviceFormat>(std::move(rest)));
}

} // namespace viewfit
