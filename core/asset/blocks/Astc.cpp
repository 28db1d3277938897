#include "asset/blocks/Astc.h"

#include "asset/blocks/AstcEndpoints.h"
#include "asset/blocks/AstcIntegers.h"
#include "asset/blocks/AstcPartitions.h"

#include <optional>

namespace viewfit::astc {

namespace {

constexpr int MaxWeights = 64;
constexpr int MaxColorValues = 18;
constexpr int MaxSide = 12;

bool isVoidExtent(BlockBits bits)
{
    return bits.peek(9) == 0x1FC;
}

/// A void-extent block is one colour. It may also say how far around it that colour reaches.
Texel voidExtentColor(BlockBits bits)
{
    bits.skip(9);
    const bool isLdr = bits.read(3) == 0b110;
    std::array<int, 4> bounds{};
    for (int &bound : bounds)
        bound = bits.read(13);
    const bool isUnbounded = std::ranges::count(bounds, 0x1FFF) == 4;
    if (!isLdr || (!isUnbounded && (bounds[0] >= bounds[1] || bounds[2] >= bounds[3])))
        return ErrorColor;
    Texel color{};
    for (std::uint8_t &channel : color)
        channel = static_cast<std::uint8_t>(bits.read(16) >> 8);
    return color;
}

/// Describes the weights, which may be fewer than the texels.
struct WeightGrid
{
    int count() const { return size.width() * size.height() * planes; }
    int bits() const { return range.bitsFor(count()); }

    QSize size;
    int planes;
    Range range;
};

/// Takes a block's first 11 bits, and returns an invalid size where they are reserved.
QSize gridSizeOf(int blockMode)
{
    const int a = bitField(blockMode, 5, 2);
    const int b = bitField(blockMode, 7, 2);
    if (bitField(blockMode, 0, 2) != 0) {
        switch (bitField(blockMode, 2, 2)) {
        case 0:
            return {b + 4, a + 2};
        case 1:
            return {b + 8, a + 2};
        case 2:
            return {a + 2, b + 8};
        default:
            return b < 2 ? QSize(a + 2, b + 6) : QSize(b, a + 2);
        }
    }
    if (bitField(blockMode, 2, 2) == 0)
        return {};
    switch (b) {
    case 0:
        return {12, a + 2};
    case 1:
        return {a + 2, 12};
    case 2:
        return {a + 6, bitField(blockMode, 9, 2) + 6};
    default:
        return a == 0 ? QSize(6, 10) : a == 1 ? QSize(10, 6) : QSize();
    }
}

std::optional<WeightGrid> weightGridOf(int blockMode, QSize footprint)
{
    static constexpr std::array<std::array<unsigned, 6>, 2> Levels{
        {{2, 3, 4, 5, 6, 8}, {10, 12, 16, 20, 24, 32}}};
    const QSize size = gridSizeOf(blockMode);
    if (!size.isValid() || size.width() > footprint.width() || size.height() > footprint.height())
        return {};
    const bool isLarge = bitField(blockMode, 0, 2) == 0;
    const int level = (bitField(blockMode, isLarge ? 2 : 0, 2) << 1 | bitField(blockMode, 4, 1)) - 2;
    // One layout spends the bits for precision and for a second plane on its height.
    const int flags = isLarge && bitField(blockMode, 7, 2) == 2 ? 0 : bitField(blockMode, 9, 2);
    const WeightGrid grid{size, 1 + flags / 2, Range(Levels[flags % 2][level])};
    if (grid.count() > MaxWeights || grid.bits() < 24 || grid.bits() > 96)
        return {};
    return grid;
}

/// Holds what a block says of itself. The colours lie between its fields at the start and those that hang
/// below the weights, which fill the block from the end.
struct Layout
{
    int partitions = 1;
    int seed = 0;
    std::array<int, 4> endpointModes{};
    int ownChannel = NoChannel;
    int colorStart = 0;
    int colorEnd = 0;
};

/// Takes the six bits that follow the seed. They hold one mode for all partitions, or the start of a list.
void readEndpointModes(BlockBits block, int field, Layout &layout)
{
    const int selector = bitField(field, 0, 2);
    if (selector == 0) {
        layout.endpointModes.fill(field >> 2);
        return;
    }
    const int extraBits = 3 * layout.partitions - 4;
    layout.colorEnd -= extraBits;
    const int list = field >> 2 | block.from(layout.colorEnd).peek(extraBits) << 4;
    for (int index = 0; index < layout.partitions; ++index) {
        const int modeClass = selector - 1 + bitField(list, index, 1);
        layout.endpointModes[index] = modeClass << 2 | bitField(list, layout.partitions + 2 * index, 2);
    }
}

Layout layoutOf(BlockBits block, const WeightGrid &grid)
{
    BlockBits bits = block.from(11);
    Layout layout{.partitions = bits.read(2) + 1, .colorEnd = 128 - grid.bits()};
    if (layout.partitions == 1) {
        layout.endpointModes[0] = bits.read(4);
        layout.colorStart = 17;
    } else {
        layout.seed = bits.read(10);
        readEndpointModes(block, bits.read(6), layout);
        layout.colorStart = 29;
    }
    if (grid.planes == 2) {
        layout.colorEnd -= 2;
        layout.ownChannel = block.from(layout.colorEnd).peek(2);
    }
    return layout;
}

/// Colours take the finest range that fits the bits left to them.
std::optional<Range> colorRangeFor(int count, int bits)
{
    for (const unsigned levels : {256, 192, 160, 128, 96, 80, 64, 48, 40, 32, 24, 20, 16, 12, 10, 8, 6}) {
        if (Range(levels).bitsFor(count) <= bits)
            return Range(levels);
    }
    return {};
}

void readScaled(BlockBits bits, Range range, std::span<const std::uint8_t> scale,
                std::span<std::uint8_t> values)
{
    readIntegers(bits, range, values);
    for (std::uint8_t &value : values)
        value = scale[value];
}

std::optional<std::array<Endpoints, 4>> readEndpoints(BlockBits block, const Layout &layout)
{
    int count = 0;
    for (int index = 0; index < layout.partitions; ++index)
        count += valueCountOf(layout.endpointModes[index]);
    const std::optional<Range> range = colorRangeFor(count, layout.colorEnd - layout.colorStart);
    if (count > MaxColorValues || !range)
        return {};

    std::array<std::uint8_t, MaxColorValues> buffer{};
    std::span<std::uint8_t> values = std::span(buffer).first(count);
    readScaled(block.from(layout.colorStart), *range, colorScale(*range), values);
    std::array<Endpoints, 4> endpoints{};
    for (int index = 0; index < layout.partitions; ++index) {
        const int mode = layout.endpointModes[index];
        endpoints[index] = endpointsOf(mode, values.first(valueCountOf(mode)));
        values = values.subspan(valueCountOf(mode));
    }
    return endpoints;
}

/// Stretches a block's grid of weights over its texels.
class Weights
{
public:
    Weights(BlockBits block, const WeightGrid &grid, QSize footprint)
        : m_planes(grid.planes),
          m_rowStride(grid.size.width() * grid.planes),
          m_columns(positions(footprint.width(), grid.size.width())),
          m_rows(positions(footprint.height(), grid.size.height()))
    {
        readScaled(block.reversed(), grid.range, weightScale(grid.range),
                   std::span(m_values).first(grid.count()));
    }

    int at(int x, int y, int plane) const
    {
        const int corner = (m_rows[y] >> 4) * m_rowStride + (m_columns[x] >> 4) * m_planes + plane;
        const int across = m_columns[x] & 15;
        const int down = m_rows[y] & 15;
        if (across == 0 && down == 0)
            return m_values[corner];
        const int both = (across * down + 8) >> 4;
        return (m_values[corner] * (16 - across - down + both) + m_values[corner + m_planes] * (across - both)
                + m_values[corner + m_rowStride] * (down - both)
                + m_values[corner + m_rowStride + m_planes] * both + 8)
               >> 4;
    }

private:
    /// Says where each texel along one side lies in the grid, in sixteenths.
    using Positions = std::array<std::uint8_t, MaxSide>;

    static Positions positions(int texels, int weights)
    {
        const int step = (1024 + texels / 2) / (texels - 1);
        Positions result{};
        for (int texel = 0; texel < texels; ++texel)
            result[texel] = static_cast<std::uint8_t>((step * texel * (weights - 1) + 32) >> 6);
        return result;
    }

    int m_planes;
    int m_rowStride;
    Positions m_columns;
    Positions m_rows;
    /// The room to spare is for neighbours past the grid's last row, which are read but count for nothing.
    std::array<std::uint8_t, MaxWeights + 2 * (MaxSide + 1)> m_values{};
};

/// Returns whether the block is legal.
bool decodeWeighted(BlockBits block, QSize footprint, BlockTexels texels)
{
    const std::optional<WeightGrid> grid = weightGridOf(block.peek(11), footprint);
    if (!grid)
        return false;
    const Layout layout = layoutOf(block, *grid);
    const auto endpoints = readEndpoints(block, layout);
    if (!endpoints || (layout.partitions == 4 && grid->planes == 2))
        return false;

    const Weights weights(block, *grid, footprint);
    const PartitionPattern pattern(layout.partitions, layout.seed, footprint);
    auto texel = texels.begin();
    for (int y = 0; y < footprint.height(); ++y) {
        for (int x = 0; x < footprint.width(); ++x) {
            const int ownWeight = layout.ownChannel == NoChannel ? 0 : weights.at(x, y, 1);
            *texel++ = (*endpoints)[pattern.at(x, y)].at(weights.at(x, y, 0), layout.ownChannel, ownWeight);
        }
    }
    return true;
}

} // namespace

void decode(const uchar *block, QSize footprint, BlockTexels texels)
{
    const BlockBits bits(block);
    if (isVoidExtent(bits))
        std::ranges::fill(texels, voidExtentColor(bits));
    else if (!decodeWeighted(bits, footprint, texels))
        std::ranges::fill(texels, ErrorColor);
}

} // namespace viewfit::astc
