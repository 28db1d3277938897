#pragma once

#include <QImage>

#include <cstdint>

namespace viewfit {

/// A GPU that has one of these formats samples it as it is stored, in blocks of a fixed size.
enum class BlockFormat : std::uint8_t {
    Bc1, ///< It is opaque: the texels that BC1 with alpha would leave clear are black.
    Bc2,
    Bc3,
    Bc4,
    Bc5,
    Bc7,
    Etc2Rgb,
    Etc2RgbA1,
    Etc2Rgba,
    Astc4x4,
    Astc5x4,
    Astc5x5,
    Astc6x5,
    Astc6x6,
    Astc8x5,
    Astc8x6,
    Astc8x8,
    Astc10x5,
    Astc10x6,
    Astc10x8,
    Astc10x10,
    Astc12x10,
    Astc12x12,
};

/// The size is in texels.
QSize blockSize(BlockFormat format);
int blockBytes(BlockFormat format);
/// Counts whole blocks, also where they hang over the picture's edges.
std::int64_t levelBytes(BlockFormat format, QSize size);
/// The name is for people, such as "BC7" or "ASTC 6×6".
QString nameOf(BlockFormat format);

/// Returns the picture in RGBA8888 as a GPU samples it, so channels that the format lacks are 0 and a missing
/// alpha is 255. Any bits decode. Throws a ModelError if `data` is shorter than levelBytes().
QImage decodeBlocks(BlockFormat format, QByteArrayView data, QSize size);

} // namespace viewfit
