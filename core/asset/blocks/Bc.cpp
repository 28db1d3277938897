#include "asset/blocks/Bc.h"

#include <QtEndian>

namespace viewfit::bc {

namespace {

using Palette = std::array<Texel, 4>;

constexpr Texel OpaqueBlack{0, 0, 0, 255};

Texel from565(int color)
{
    return {replicated(bitField(color, 11, 5), 5), replicated(bitField(color, 5, 6), 6),
            replicated(bitField(color, 0, 5), 5), 255};
}

/// Returns the value `step` of `steps` along the way from `from` to `to`.
int between(int from, int to, int step, int steps)
{
    return (from * (steps - step) + to * step) / steps;
}

Texel between(Texel from, Texel to, int step, int steps)
{
    return clampedTexel(between(from[0], to[0], step, steps), between(from[1], to[1], step, steps),
                        between(from[2], to[2], step, steps));
}

/// Holds two colours of 5, 6 and 5 bits, and for each texel two bits that pick from a palette made of them.
class ColorBlock
{
public:
    explicit ColorBlock(const uchar *block) : m_word(qFromLittleEndian<quint64>(block)) {}

    /// Only BC1 gives the order of the colours this meaning.
    bool hasThreeColors() const { return color(0) <= color(1); }
    bool usesLastEntry() const { return ((m_word >> 32) & (m_word >> 33) & 0x5555'5555U) != 0; }

    Palette fourColors() const
    {
        const Texel first = from565(color(0));
        const Texel second = from565(color(1));
        return {first, second, between(first, second, 1, 3), between(first, second, 2, 3)};
    }

    Palette threeColorsAnd(Texel last) const
    {
        const Texel first = from565(color(0));
        const Texel second = from565(color(1));
        return {first, second, between(first, second, 1, 2), last};
    }

    void paint(const Palette &palette, BlockTexels texels) const
    {
        for (int texel = 0; texel < 16; ++texel)
            texels[texel] = palette[bitField(m_word, 32 + 2 * texel, 2)];
    }

private:
    int color(int index) const { return bitField(m_word, 16 * index, 16); }

    quint64 m_word;
};

/// Reads two bytes, and for each texel three bits that pick from a ramp between them.
void decodeChannel(const uchar *block, int channel, BlockTexels texels)
{
    std::array<int, 8> ramp{block[0], block[1], 0, 0, 0, 0, 0, 255};
    if (ramp[0] > ramp[1]) {
        for (int step = 1; step < 7; ++step)
            ramp[step + 1] = between(ramp[0], ramp[1], step, 7);
    } else {
        for (int step = 1; step < 5; ++step)
            ramp[step + 1] = between(ramp[0], ramp[1], step, 5);
    }
    const auto word = qFromLittleEndian<quint64>(block);
    for (int texel = 0; texel < 16; ++texel)
        texels[texel][channel] = static_cast<std::uint8_t>(ramp[bitField(word, 16 + 3 * texel, 3)]);
}

} // namespace

void decodeBc1(const uchar *block, BlockTexels texels)
{
    const ColorBlock colors(block);
    colors.paint(colors.hasThreeColors() ? colors.threeColorsAnd(OpaqueBlack) : colors.fourColors(), texels);
}

void decodeBc1WithAlpha(const uchar *block, BlockTexels texels)
{
    const ColorBlock colors(block);
    colors.paint(colors.hasThreeColors() ? colors.threeColorsAnd({}) : colors.fourColors(), texels);
}

bool hasTransparentBc1Texel(const uchar *block)
{
    const ColorBlock colors(block);
    return colors.hasThreeColors() && colors.usesLastEntry();
}

void decodeBc2(const uchar *block, BlockTexels texels)
{
    const ColorBlock colors(block + 8);
    colors.paint(colors.fourColors(), texels);
    const auto alphas = qFromLittleEndian<quint64>(block);
    for (int texel = 0; texel < 16; ++texel)
        texels[texel][3] = replicated(bitField(alphas, 4 * texel, 4), 4);
}

void decodeBc3(const uchar *block, BlockTexels texels)
{
    const ColorBlock colors(block + 8);
    colors.paint(colors.fourColors(), texels);
    decodeChannel(block, 3, texels);
}

void decodeBc4(const uchar *block, BlockTexels texels)
{
    std::ranges::fill(texels, OpaqueBlack);
    decodeChannel(block, 0, texels);
}

void decodeBc5(const uchar *block, BlockTexels texels)
{
    decodeBc4(block, texels);
    decodeChannel(block + 8, 1, texels);
}

} // namespace viewfit::bc
