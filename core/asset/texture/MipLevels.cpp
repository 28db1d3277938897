#include "asset/texture/MipLevels.h"

#include <QColorSpace>

namespace viewfit {
namespace {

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

/// Names the two texels between which a smaller texel's centre lies.
struct Tap
{
    int first = 0;
    int second = 0;
    float share = 0; ///< The second counts for this much.

    Tap(int at, int length, int sourceLength)
    {
        const double centre = (at + 0.5) * sourceLength / length - 0.5;
        first = static_cast<int>(centre);
        second = std::min(first + 1, sourceLength - 1);
        share = static_cast<float>(centre - first);
    }
};

/// Makes the next mip level as a GPU does, with one linear sample a texel. It reads band by band, so that a
/// large texture is never unpacked whole.
QImage halved(const Bitmap &bitmap, bool srgb)
{
    const QSize size = bitmap.sizeAt(1);
    std::vector<Tap> columns;
    columns.reserve(static_cast<std::size_t>(size.width()));
    for (int x = 0; x < size.width(); ++x)
        columns.emplace_back(x, size.width(), bitmap.size().width());

    QImage band;
    int bands = 0;
    int top = 0;
    const auto &light = lightOfSrgb();
    const auto readRow = [&](int y, std::vector<float> &row) {
        while (y >= top + band.height()) {
            top += band.height();
            band = bitmap.band(bands++);
        }
        const uchar *texels = band.constScanLine(y - top);
        row.clear();
        for (const Tap &tap : columns) {
            for (int channel = 0; channel < 4; ++channel) {
                const auto at = [&](int x) {
                    const uchar byte = texels[4 * x + channel];
                    return static_cast<float>(srgb && channel < 3 ? light[byte] : byte);
                };
                row.push_back(at(tap.first) + tap.share * (at(tap.second) - at(tap.first)));
            }
        }
    };

    QImage small = allocated(QImage(size, QImage::Format_RGBA8888));
    std::vector<float> upper;
    std::vector<float> lower;
    for (int y = 0; y < size.height(); ++y) {
        const Tap tap(y, size.height(), bitmap.size().height());
        readRow(tap.first, upper);
        readRow(tap.second, lower);
        uchar *bytes = small.scanLine(y);
        for (std::size_t i = 0; i < upper.size(); ++i) {
            const auto mean =
                static_cast<std::uint64_t>(std::lround(upper[i] + tap.share * (lower[i] - upper[i])));
            bytes[i] = srgb && i % 4 < 3 ? srgbByteOf(mean) : static_cast<uchar>(mean);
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
        return withoutLargestMips(Bitmap(halved(bitmap, srgb), bitmap.name()), dropped - 1, srgb);
    DeviceFormat rest = *stored;
    rest.mips.erase(rest.mips.begin(), rest.mips.begin() + dropped);
    rest.blocks = rest.blocks.mid(dropped);
    return Bitmap(stored->mips[static_cast<std::size_t>(dropped) - 1].unpacked(), bitmap.name(),
                  bitmap.isLossy(), std::make_shared<const DeviceFormat>(std::move(rest)));
}

} // namespace viewfit
