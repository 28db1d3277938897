#include "asset/blocks/Etc2.h"

#include <QtEndian>

namespace viewfit::etc2 {

namespace {

using Palette = std::array<Texel, 4>;

Texel brightened(Texel color, int amount)
{
    return clampedTexel(color[0] + amount, color[1] + amount, color[2] + amount);
}

Texel from444(int red, int green, int blue)
{
    return {replicated(red, 4), replicated(green, 4), replicated(blue, 4), 255};
}

Texel from676(int red, int green, int blue)
{
    return {replicated(red, 6), replicated(green, 7), replicated(blue, 6), 255};
}

/// ETC numbers a block's texels column by column.
int columnOrder(int texel)
{
    return texel % 4 * 4 + texel / 4;
}

/// Holds the colour half of a block. Bits are numbered as in the specification, with 63 first in memory.
class ColorBlock
{
public:
    /// With `punchThrough`, the bit that would choose individual colours says that some texels are clear.
    ColorBlock(const uchar *block, bool punchThrough)
        : m_word(qFromBigEndian<quint64>(block)),
          m_isIndividual(!punchThrough && bit(33) == 0),
          m_hasHoles(punchThrough && bit(33) == 0)
    {
    }

    void decode(BlockTexels texels) const
    {
        if (m_isIndividual) {
            paintHalves(from444(bits(63, 60), bits(55, 52), bits(47, 44)),
                        from444(bits(59, 56), bits(51, 48), bits(43, 40)), texels);
            return;
        }
        // A difference that takes a channel out of range selects one of the modes that ETC2 added.
        Texel first{0, 0, 0, 255};
        Texel second = first;
        for (int channel = 0; channel < 3; ++channel) {
            const int top = 63 - 8 * channel;
            const int base = bits(top, top - 4);
            const int sum = base + bits(top - 6, top - 7) - 4 * bit(top - 5);
            if (sum < 0 || sum > 31) {
                if (channel == 2)
                    paintPlane(texels);
                else
                    paintWhole(channel == 0 ? tPalette() : hPalette(), texels);
                return;
            }
            first[channel] = replicated(base, 5);
            second[channel] = replicated(sum, 5);
        }
        paintHalves(first, second, texels);
    }

private:
    static constexpr std::array Distances{3, 6, 11, 16, 23, 32, 41, 64};

    int bit(int index) const { return bitField(m_word, index, 1); }
    int bits(int high, int low) const { return bitField(m_word, low, high - low + 1); }

    Texel pick(const Palette &palette, int texel) const
    {
        const int index = bit(16 + columnOrder(texel)) << 1 | bit(columnOrder(texel));
        return m_hasHoles && index == 2 ? Texel{} : palette[index];
    }

    Palette halfPalette(Texel base, int intensity) const
    {
        const Palette shades = shadesOf(base, intensity);
        return {m_hasHoles ? base : shades[2], shades[3], shades[1], shades[0]};
    }

    Palette tPalette() const
    {
        const Texel lone = from444(bits(60, 59) << 2 | bits(57, 56), bits(55, 52), bits(51, 48));
        const Texel middle = from444(bits(47, 44), bits(43, 40), bits(39, 36));
        const int distance = Distances[bits(35, 34) << 1 | bit(32)];
        return {lone, brightened(middle, distance), middle, brightened(middle, -distance)};
    }

    Palette hPalette() const
    {
        const Texel first = from444(bits(62, 59), bits(58, 56) << 1 | bit(52), bit(51) << 3 | bits(49, 47));
        const Texel second = from444(bits(46, 43), bits(42, 39), bits(38, 35));
        // The order of the two colours stands in for the lowest bit.
        const int distance = Distances[bit(34) << 2 | bit(32) << 1 | (first >= second ? 1 : 0)];
        return {brightened(first, distance), brightened(first, -distance), brightened(second, distance),
                brightened(second, -distance)};
    }

    void paintHalves(Texel first, Texel second, BlockTexels texels) const
    {
        const std::array palettes{halfPalette(first, bits(39, 37)), halfPalette(second, bits(36, 34))};
        const bool stacked = bit(32) != 0;
        for (int texel = 0; texel < 16; ++texel)
            texels[texel] = pick(palettes[stacked ? texel / 8 : texel % 4 / 2], texel);
    }

    void paintWhole(const Palette &palette, BlockTexels texels) const
    {
        for (int texel = 0; texel < 16; ++texel)
            texels[texel] = pick(palette, texel);
    }

    void paintPlane(BlockTexels texels) const
    {
        const Texel origin = from676(bits(62, 57), bit(56) << 6 | bits(54, 49),
                                     bit(48) << 5 | bits(44, 43) << 3 | bits(41, 39));
        const Texel right = from676(bits(38, 34) << 1 | bit(32), bits(31, 25), bits(24, 19));
        const Texel below = from676(bits(18, 13), bits(12, 6), bits(5, 0));
        for (int texel = 0; texel < 16; ++texel) {
            const auto value = [&, x = texel % 4, y = texel / 4](int channel) {
                return (x * right[channel] + y * below[channel] + (4 - x - y) * origin[channel] + 2) >> 2;
            };
            texels[texel] = clampedTexel(value(0), value(1), value(2));
        }
    }

    quint64 m_word;
    bool m_isIndividual;
    bool m_hasHoles;
};

void decodeAlpha(const uchar *block, BlockTexels texels)
{
    // These are the steps down from the base. Each step up is one less than its counterpart.
    static constexpr std::array<std::array<int, 4>, 16> Steps{{
        {3, 6, 9, 15},
        {3, 7, 10, 13},
        {2, 5, 8, 13},
        {2, 4, 6, 13},
        {3, 6, 8, 12},
        {3, 7, 9, 11},
        {4, 7, 8, 11},
        {3, 5, 8, 11},
        {2, 6, 8, 10},
        {2, 5, 8, 10},
        {2, 4, 8, 10},
        {2, 5, 7, 10},
        {3, 4, 7, 10},
        {1, 2, 3, 10},
        {4, 6, 8, 9},
        {3, 5, 7, 9},
    }};
    const auto word = qFromBigEndian<quint64>(block);
    const int multiplier = bitField(word, 52, 4);
    const auto &steps = Steps[bitField(word, 48, 4)];
    std::array<std::uint8_t, 8> alphas{};
    for (int index = 0; index < 4; ++index) {
        alphas[index] = clampedByte(block[0] - multiplier * steps[index]);
        alphas[index + 4] = clampedByte(block[0] + multiplier * (steps[index] - 1));
    }
    for (int texel = 0; texel < 16; ++texel)
        texels[texel][3] = alphas[bitField(word, 45 - 3 * columnOrder(texel), 3)];
}

} // namespace

void decodeRgb(const uchar *block, BlockTexels texels)
{
    ColorBlock(block, false).decode(texels);
}

void decodeRgbA1(const uchar *block, BlockTexels texels)
{
    ColorBlock(block, true).decode(texels);
}

void decodeRgba(const uchar *block, BlockTexels texels)
{
    decodeRgb(block + 8, texels);
    decodeAlpha(block, texels);
}

std::array<Texel, 4> shadesOf(Texel base, int intensity)
{
    static constexpr std::array Small{2, 5, 9, 13, 18, 24, 33, 47};
    static constexpr std::array Large{8, 17, 29, 42, 60, 80, 106, 183};
    return {brightened(base, -Large[intensity]), brightened(base, -Small[intensity]),
            brightened(base, Small[intensity]), brightened(base, Large[intensity])};
}

} // namespace viewfit::etc2
