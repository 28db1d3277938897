#include "asset/blocks/Bc7.h"

#include "asset/blocks/BlockBits.h"

#include <bit>
#include <string_view>

namespace viewfit::bc7 {

namespace {

/// A P-bit is one more low bit, which all the channels of an endpoint share.
enum class PBits : std::uint8_t { None, PerSubset, PerEndpoint };

struct Mode
{
    int subsets = 1;
    int patternBits = 0;
    int rotationBits = 0;
    int swapBits = 0; ///< Where the bit is set, colour and alpha exchange their indices.
    int colorBits = 0;
    int alphaBits = 0;
    PBits pBits = PBits::None;
    int indexBits = 0;
    int secondIndexBits = 0;
};

constexpr std::array<Mode, 8> Modes{{
    {3, 4, 0, 0, 4, 0, PBits::PerEndpoint, 3, 0},
    {2, 6, 0, 0, 6, 0, PBits::PerSubset, 3, 0},
    {3, 6, 0, 0, 5, 0, PBits::None, 2, 0},
    {2, 6, 0, 0, 7, 0, PBits::PerEndpoint, 2, 0},
    {1, 0, 2, 1, 5, 6, PBits::None, 2, 3},
    {1, 0, 2, 0, 7, 8, PBits::None, 2, 2},
    {1, 0, 0, 0, 7, 7, PBits::PerEndpoint, 4, 0},
    {2, 6, 0, 0, 5, 5, PBits::PerEndpoint, 2, 0},
}};

/// Names each texel's subset with a letter. A capital marks the subset's anchor, whose index lacks a bit.
using Pattern = std::string_view;

constexpr Pattern OneSubset = "Aaaaaaaaaaaaaaaa";

constexpr std::array<Pattern, 64> TwoSubsets{
    "AabbaabbaabbaabB", "AaabaaabaaabaaaB", "AbbbabbbabbbabbB", "AaabaabbaabbabbB", "AaaaaaabaaabaabB",
    "AabbabbbabbbbbbB", "AaabaabbabbbbbbB", "AaaaaaabaabbabbB", "AaaaaaaaaaabaabB", "AabbabbbbbbbbbbB",
    "AaaaaaababbbbbbB", "AaaaaaaaaaababbB", "AaababbbbbbbbbbB", "AaaaaaaabbbbbbbB", "AaaabbbbbbbbbbbB",
    "AaaaaaaaaaaabbbB", "AaaabaaabbbabbbB", "AbBbaaabaaaaaaaa", "AaaaaaaaBaaabbba", "AbBbaabbaaabaaaa",
    "AaBbaaabaaaaaaaa", "AaaabaaaBbaabbba", "AaaaaaaaBaaabbaa", "AbbbaabbaabbaaaB", "AaBbaaabaaabaaaa",
    "AaaabaaaBaaabbaa", "AbBaabbaabbaabba", "AaBbabbaabbabbaa", "AaababbbBbbabaaa", "AaaabbbbBbbbaaaa",
    "AbBbaaabbaaabbba", "AaBbbaabbaabbbaa", "AbababababababaB", "AaaabbbbaaaabbbB", "AbabbaBaababbaba",
    "AabbaabbBbaabbaa", "AaBbbbaaaabbbbaa", "AbabababBabababa", "AbbabaababbabaaB", "AbabbabababaabaB",
    "AbBbaabbbbaabbba", "AaabaabbBbaabaaa", "AaBbaabaabaabbaa", "AaBbbabbbbabbbaa", "AbBabaabbaababba",
    "AabbbbaabbaaaabB", "AbbaabbabaabbaaB", "AaaaabBaabbaaaaa", "AbaabbBaabaaaaaa", "AaBaabbbaabaaaaa",
    "AaaaaaBaabbbaaba", "AaaaabaaBbbaabaa", "AbbabbaabaabaabB", "AabbabbabbaabaaB", "AbBaaabbbaabbbaa",
    "AaBbbaabbbaaabba", "AbbabbaabbaabaaB", "AbbaaabbaabbbaaB", "AbbbbbbabaaaaaaB", "AaabbaaabbbaabbB",
    "AaaabbbbaabbaabB", "AaBbaabbbbbbaaaa", "AaBaaababbbabbba", "AbaaabaaabbbabbB"};

constexpr std::array<Pattern, 64> ThreeSubsets{
    "AabBaabbaccbcccC", "AaaBaabbCcbbcccb", "AaaacaabCcbbccbB", "AccCaaccaabbabbB", "AaaaaaaaBbccbbcC",
    "AabBaabbaaccaacC", "AacCaaccbbbbbbbB", "AabbaabbCcbbccbB", "AaaaaaaaBbbbcccC", "AaaabbbbBbbbcccC",
    "AaaabbBbcccccccC", "AabcaaBcaabcaabC", "AbbcabBcabbcabbC", "AbccaBccabccabcC", "AabBabbcbbccbccC",
    "AabBcaabCcaaccca", "AaaBaabbabbcbbcC", "AbbBaabbCaabccaa", "AaaabbccBbccbbcC", "AacCaaccaaccbbbB",
    "AbbBabbbacccaccC", "AaaBaaabCccbcccb", "AaaaaaBbabccabcC", "AaaabbaaCcBaccba", "AbcCaBccaabbaaaa",
    "AabcaabcBbcccccC", "AbbabcCbBccbabba", "AaaaabBabcCbbccb", "AaccbbacBbacaacC", "AbbaaBbacaaccccC",
    "AabbabccabCcaabB", "AaaacaaaCcbbcccB", "AaaaaaacBbccbccC", "AccCaaccaabcaabB", "AabBaabcaaccaccC",
    "AbcaaBcaabCaabca", "AaaabbBbccCcaaaa", "AbcabcabCaBcabca", "AbcacabcBCababca", "AabbccaabbCcaabB",
    "AabbbbCcccaaaabB", "AbaBababcccccccC", "AaaaaaaaCbcbcbcB", "AaccbBccaaccbbcC", "AacCaabbaaccaabB",
    "AccabcCbaccabccB", "AbabccCcccccabaB", "AaaacbcbCbcbcbcB", "AbaBababababcccC", "AccCabbbacccabbB",
    "AaacbBbcaaacbbbC", "AaaacBbccbbccbbC", "AcccaBbbabbbaccC", "AaacbbbcBbbcaaaC", "AbbaaBbaabbacccC",
    "AaaaaaaacbBccbbC", "AbbaaBbacccccccC", "AaccaabbaaBbaacC", "AaccbbccBbccaacC", "AaaaaaaaaaaacBbC",
    "AaaCaaabaaacaaaB", "AcccbcccacccBccC", "AbaBcccccccccccC", "AbbBcabbCcabccca"};

bool isAnchor(char letter)
{
    return letter < 'a';
}

std::size_t subsetOf(char letter)
{
    return letter - (isAnchor(letter) ? 'A' : 'a');
}

Pattern readPattern(BlockBits &bits, const Mode &mode)
{
    const int index = bits.read(mode.patternBits);
    return mode.subsets == 1 ? OneSubset : mode.subsets == 2 ? TwoSubsets[index] : ThreeSubsets[index];
}

/// Returns two endpoints for each subset.
std::array<Texel, 6> readEndpoints(BlockBits &bits, const Mode &mode)
{
    const int count = 2 * mode.subsets;
    const std::array depths{mode.colorBits, mode.colorBits, mode.colorBits, mode.alphaBits};
    std::array<Texel, 6> endpoints{};
    for (int channel = 0; channel < 4; ++channel) {
        for (int index = 0; index < count; ++index)
            endpoints[index][channel] = static_cast<std::uint8_t>(bits.read(depths[channel]));
    }

    const int extra = mode.pBits == PBits::None ? 0 : 1;
    int pBit = 0;
    for (int index = 0; index < count; ++index) {
        if (mode.pBits == PBits::PerEndpoint || index % 2 == 0)
            pBit = bits.read(extra);
        for (int channel = 0; channel < 4; ++channel) {
            std::uint8_t &value = endpoints[index][channel];
            value = depths[channel] == 0 ? 255 : replicated(value << extra | pBit, depths[channel] + extra);
        }
    }
    return endpoints;
}

/// Each is out of 64.
using Weights = std::array<std::uint8_t, 16>;

Weights readWeights(BlockBits &bits, int indexBits, Pattern pattern)
{
    static constexpr std::array<Weights, 3> Ramps{{
        {0, 21, 43, 64},
        {0, 9, 18, 27, 37, 46, 55, 64},
        {0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64},
    }};
    Weights weights{};
    for (int texel = 0; texel < 16; ++texel)
        weights[texel] = Ramps[indexBits - 2][bits.read(indexBits - (isAnchor(pattern[texel]) ? 1 : 0))];
    return weights;
}

std::uint8_t blend(int from, int to, int weight)
{
    return static_cast<std::uint8_t>((from * (64 - weight) + to * weight + 32) >> 6);
}

} // namespace

void decode(const uchar *block, BlockTexels texels)
{
    if (block[0] == 0) {
        std::ranges::fill(texels, Texel{});
        return;
    }
    const int modeIndex = std::countr_zero(block[0]);
    const Mode &mode = Modes[modeIndex];
    BlockBits bits = BlockBits(block).from(modeIndex + 1);
    const Pattern pattern = readPattern(bits, mode);
    const int rotation = bits.read(mode.rotationBits);
    const bool swapsWeights = bits.read(mode.swapBits) != 0;
    const auto endpoints = readEndpoints(bits, mode);
    Weights color = readWeights(bits, mode.indexBits, pattern);
    Weights alpha = mode.secondIndexBits == 0 ? color : readWeights(bits, mode.secondIndexBits, pattern);
    if (swapsWeights)
        std::swap(color, alpha);

    for (int index = 0; index < 16; ++index) {
        const Texel from = endpoints[2 * subsetOf(pattern[index])];
        const Texel to = endpoints[2 * subsetOf(pattern[index]) + 1];
        Texel &texel = texels[index];
        texel = {blend(from[0], to[0], color[index]), blend(from[1], to[1], color[index]),
                 blend(from[2], to[2], color[index]), blend(from[3], to[3], alpha[index])};
        if (rotation != 0)
            std::swap(texel[rotation - 1], texel[3]);
    }
}

} // namespace viewfit::bc7
