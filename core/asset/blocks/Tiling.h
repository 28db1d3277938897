#pragma once

#include "asset/blocks/Texel.h"
#include "asset/texture/Bitmap.h"

#include <cstring>

namespace viewfit {

inline constexpr int MaxBlockTexels = 12 * 12;

/// Counts the blocks across and down a picture. Those at its edges may hang over.
constexpr QSize blockGrid(QSize size, QSize block)
{
    return {(size.width() + block.width() - 1) / block.width(),
            (size.height() + block.height() - 1) / block.height()};
}

/// Lays blocks row by row into a picture in RGBA8888. `decode(index, texels)` fills in each.
template <typename Decode>
QImage tiledImage(QSize size, QSize block, const Decode &decode)
{
    QImage image = allocated(QImage(size, QImage::Format_RGBA8888));
    auto *const picture = reinterpret_cast<Texel *>(image.bits());
    std::array<Texel, MaxBlockTexels> buffer{};
    const BlockTexels texels(buffer.data(), qsizetype{block.width()} * block.height());
    qsizetype index = 0;
    for (qsizetype top = 0; top < size.height(); top += block.height()) {
        const qsizetype rows = std::min<qsizetype>(block.height(), size.height() - top);
        for (int left = 0; left < size.width(); left += block.width()) {
            decode(index++, texels);
            const int columns = std::min(block.width(), size.width() - left);
            for (qsizetype row = 0; row < rows; ++row)
                std::memcpy(picture + (top + row) * size.width() + left, &texels[row * block.width()],
                            columns * sizeof(Texel));
        }
    }
    return image;
}

} // namespace viewfit
