#include "asset/texture/BlockFormat.h"

#include "asset/blocks/Astc.h"
#include "asset/blocks/Bc.h"
#include "asset/blocks/Bc7.h"
#include "asset/blocks/Etc2.h"
#include "asset/blocks/Tiling.h"
#include "asset/model/ModelError.h"

using namespace Qt::StringLiterals;

namespace viewfit {

namespace {

struct BlockCodec
{
    QLatin1StringView family;
    QSize size;
    int bytes;
    void (*decode)(const uchar *block, BlockTexels texels);
};

template <int Width, int Height>
void decodeAstc(const uchar *block, BlockTexels texels)
{
    astc::decode(block, {Width, Height}, texels);
}

template <int Width, int Height>
constexpr BlockCodec AstcCodec{"ASTC"_L1, {Width, Height}, 16, decodeAstc<Width, Height>};

/// They are in the order of BlockFormat.
constexpr std::array BlockCodecs{
    BlockCodec{"BC1"_L1, {4, 4}, 8, bc::decodeBc1},
    BlockCodec{"BC2"_L1, {4, 4}, 16, bc::decodeBc2},
    BlockCodec{"BC3"_L1, {4, 4}, 16, bc::decodeBc3},
    BlockCodec{"BC4"_L1, {4, 4}, 8, bc::decodeBc4},
    BlockCodec{"BC5"_L1, {4, 4}, 16, bc::decodeBc5},
    BlockCodec{"BC7"_L1, {4, 4}, 16, bc7::decode},
    BlockCodec{"ETC2"_L1, {4, 4}, 8, etc2::decodeRgb},
    BlockCodec{"ETC2"_L1, {4, 4}, 8, etc2::decodeRgbA1},
    BlockCodec{"ETC2"_L1, {4, 4}, 16, etc2::decodeRgba},
    AstcCodec<4, 4>,
    AstcCodec<5, 4>,
    AstcCodec<5, 5>,
    AstcCodec<6, 5>,
    AstcCodec<6, 6>,
    AstcCodec<8, 5>,
    AstcCodec<8, 6>,
    AstcCodec<8, 8>,
    AstcCodec<10, 5>,
    AstcCodec<10, 6>,
    AstcCodec<10, 8>,
    AstcCodec<10, 10>,
    AstcCodec<12, 10>,
    AstcCodec<12, 12>,
};
static_assert(BlockCodecs.size() == static_cast<std::size_t>(BlockFormat::Astc12x12) + 1);

const BlockCodec &codecOf(BlockFormat format)
{
    return BlockCodecs[static_cast<std::size_t>(format)];
}

} // namespace

QSize blockSize(BlockFormat format)
{
    return codecOf(format).size;
}

int blockBytes(BlockFormat format)
{
    return codecOf(format).bytes;
}

std::int64_t levelBytes(BlockFormat format, QSize size)
{
    const QSize grid = blockGrid(size, blockSize(format));
    return std::int64_t{grid.width()} * grid.height() * blockBytes(format);
}

QString nameOf(BlockFormat format)
{
    const BlockCodec &codec = codecOf(format);
    if (format < BlockFormat::Astc4x4)
        return codec.family;
    return u"%1 %2×%3"_s.arg(codec.family).arg(codec.size.width()).arg(codec.size.height());
}

QImage decodeBlocks(BlockFormat format, QByteArrayView data, QSize size)
{
    if (data.size() < levelBytes(format, size))
        throw ModelError(u"it has too few %1 blocks for its size"_s.arg(nameOf(format)));
    const BlockCodec &codec = codecOf(format);
    const auto *const blocks = reinterpret_cast<const uchar *>(data.data());
    return tiledImage(size, codec.size, [&](qsizetype index, BlockTexels texels) {
        codec.decode(blocks + index * codec.bytes, texels);
    });
}

} // namespace viewfit
