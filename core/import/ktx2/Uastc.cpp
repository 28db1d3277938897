#include "import/ktx2/Uastc.h"

#include "asset/blocks/AstcEndpoints.h"
#include "asset/blocks/AstcIntegers.h"
#include "asset/blocks/AstcPartitions.h"

namespace viewfit::uastc {

namespace {

using astc::Range;

struct Pattern
{
    std::array<std::uint8_t, 16> subsets{};
    unsigned anchors = 0; ///< A bit marks the first texel of each subset, whose weights are a bit shorter.
};

/// Each of UASTC's patterns is one of ASTC's, which a seed names.
template <std::size_t Count>
constexpr std::array<Pattern, Count> patternsOf(int subsets, const std::array<int, Count> &seeds)
{
    std::array<Pattern, Count> patterns{};
    std::ranges::transform(seeds, patterns.begin(), [&](int seed) {
        const astc::PartitionPattern partitions(subsets, seed, {4, 4});
        Pattern pattern;
        std::array<bool, 3> seen{};
        for (int texel = 0; texel < 16; ++texel) {
            const int subset = partitions.at(texel % 4, texel / 4);
            pattern.subsets[texel] = static_cast<std::uint8_t>(subset);
            pattern.anchors |= seen[subset] ? 0 : 1U << texel;
            seen[subset] = true;
        }
        return pattern;
    });
    return patterns;
}

constexpr auto Whole = patternsOf(1, std::array{0});
constexpr auto Pairs =
    patternsOf(2, std::array{28, 20,  16,  29, 91,  9,   107, 72,  149, 204, 50,  114, 496, 17,  78,
                             39, 252, 828, 43, 156, 116, 210, 476, 273, 684, 359, 246, 195, 694, 524});
constexpr auto OtherPairs = patternsOf(2, std::array{36, 48, 61, 137, 161, 183, 226, 281, 302, 307, 479, 495,
                                                     593, 594, 605, 799, 812, 988, 993});
constexpr auto Triples = patternsOf(3, std::array{260, 74, 32, 156, 183, 15, 745, 0, 335, 902, 254});

constexpr int GreyAlpha = 2;
constexpr int Rgb = 3;
constexpr int Rgba = 4;

struct Mode
{
    int code; ///< A block starts with this prefix.
    int codeBits;
    int hintBits;
    int channels;
    unsigned colorLevels;
    int weightBits;
    int planes;
    int subsets;
    std::span<const Pattern> patterns;
};

/// These are modes 0 to 18, less mode 8, which is a solid colour.
constexpr std::array<Mode, 18> Modes{{
    {0x01, 4, 15, Rgb, 192, 4, 1, 1, Whole},
    {0x35, 6, 15, Rgb, 256, 2, 1, 1, Whole},
    {0x1D, 5, 15, Rgb, 16, 3, 1, 2, Pairs},
    {0x03, 5, 15, Rgb, 12, 2, 1, 3, Triples},
    {0x13, 5, 15, Rgb, 40, 2, 1, 2, Pairs},
    {0x0B, 5, 15, Rgb, 256, 3, 1, 1, Whole},
    {0x1B, 5, 15, Rgb, 160, 2, 2, 1, Whole},
    {0x07, 5, 15, Rgb, 40, 2, 1, 2, OtherPairs},
    {0x0F, 5, 23, Rgba, 16, 2, 1, 2, Pairs},
    {0x02, 3, 17, Rgba, 48, 4, 1, 1, Whole},
    {0x00, 2, 17, Rgba, 48, 2, 2, 1, Whole},
    {0x06, 3, 17, Rgba, 192, 3, 1, 1, Whole},
    {0x1F, 5, 23, Rgba, 256, 1, 2, 1, Whole},
    {0x0D, 5, 23, Rgba, 256, 2, 1, 1, Whole},
    {0x05, 7, 23, GreyAlpha, 256, 4, 1, 1, Whole},
    {0x15, 6, 23, GreyAlpha, 256, 2, 1, 2, Pairs},
    {0x25, 6, 23, GreyAlpha, 256, 2, 2, 1, Whole},
    {0x09, 4, 15, Rgb, 32, 5, 1, 1, Whole},
}};

constexpr int SolidCode = 0x17;
constexpr int SolidCodeBits = 5;

const Mode *modeOf(BlockBits bits)
{
    const auto found =
        std::ranges::find_if(Modes, [&](const Mode &mode) { return bits.peek(mode.codeBits) == mode.code; });
    return found == Modes.end() ? nullptr : &*found;
}

/// Unlike ASTC, this packs trits and quints as plain numbers in their base, ahead of all the low bits.
template <int Radix, std::size_t GroupSize>
void readDigits(BlockBits &bits, std::span<int> digits)
{
    for (std::size_t start = 0; start < digits.size(); start += GroupSize) {
        const std::span<int> group = digits.subspan(start, std::min(GroupSize, digits.size() - start));
        int packed = bits.read(Range(Radix).bitsFor(static_cast<int>(group.size())));
        for (int &digit : group) {
            digit = packed % Radix;
            packed /= Radix;
        }
    }
}

std::array<astc::Endpoints, 3> readEndpoints(BlockBits &bits, const Mode &mode)
{
    const Range range(mode.colorLevels);
    const int count = 2 * mode.channels * mode.subsets;
    std::array<int, 18> digits{};
    if (range.radix == 3)
        readDigits<3, 5>(bits, std::span(digits).first(count));
    else if (range.radix == 5)
        readDigits<5, 3>(bits, std::span(digits).first(count));

    const std::span<const std::uint8_t> scale = astc::colorScale(range);
    int index = 0;
    const auto next = [&] { return scale[digits[index++] << range.bits | bits.read(range.bits)]; };
    std::array<astc::Endpoints, 3> endpoints{};
    for (auto &[from, to] : std::span(endpoints).first(mode.subsets)) {
        from[3] = to[3] = 255;
        for (int channel = 0; channel < mode.channels; ++channel) {
            from[channel] = next();
            to[channel] = next();
        }
        if (mode.channels == GreyAlpha) {
            from = {from[0], from[0], from[0], from[1]};
            to = {to[0], to[0], to[0], to[1]};
        }
    }
    return endpoints;
}

int readOwnChannel(BlockBits &bits, const Mode &mode)
{
    if (mode.planes == 1)
        return astc::NoChannel;
    return mode.channels == GreyAlpha ? 3 : bits.read(2);
}

/// Returns whether the block is valid.
bool decodeWeighted(BlockBits bits, BlockTexels texels)
{
    const Mode *const mode = modeOf(bits);
    if (!mode)
        return false;
    bits.skip(mode->codeBits + mode->hintBits);
    const std::size_t patternIndex = bits.read(static_cast<int>(std::bit_width(mode->patterns.size() - 1)));
    if (patternIndex >= mode->patterns.size())
        return false;
    const Pattern &pattern = mode->patterns[patternIndex];
    const int ownChannel = readOwnChannel(bits, *mode);
    const auto endpoints = readEndpoints(bits, *mode);

    const std::span<const std::uint8_t> scale = astc::weightScale(Range(1U << mode->weightBits));
    for (int texel = 0; texel < 16; ++texel) {
        const int weightBits = mode->weightBits - bitField(pattern.anchors, texel, 1);
        const int weight = scale[bits.read(weightBits)];
        const int ownWeight = ownChannel == astc::NoChannel ? 0 : scale[bits.read(weightBits)];
        texels[texel] = endpoints[pattern.subsets[texel]].at(weight, ownChannel, ownWeight);
    }
    return true;
}

Texel solidColor(BlockBits bits)
{
    bits.skip(SolidCodeBits);
    Texel color{};
    for (std::uint8_t &channel : color)
        channel = static_cast<std::uint8_t>(bits.read(8));
    return color;
}

} // namespace

void decode(const uchar *block, BlockTexels texels)
{
    const BlockBits bits(block);
    if (bits.peek(SolidCodeBits) == SolidCode)
        std::ranges::fill(texels, solidColor(bits));
    else if (!decodeWeighted(bits, texels))
        std::ranges::fill(texels, astc::ErrorColor);
}

} // namespace viewfit::uastc
