#include "asset/blocks/AstcIntegers.h"

#include <string_view>

namespace viewfit::astc {

namespace {

constexpr std::array<int, 5> tritsOf(int packed)
{
    // The code gives the top two trits, and five bits that stand for the other three.
    int rest = bitField(packed, 0, 5);
    int fourth = bitField(packed, 5, 2);
    int fifth = bitField(packed, 7, 1);
    if (bitField(packed, 2, 3) == 7) {
        rest = bitField(packed, 5, 3) << 2 | bitField(packed, 0, 2);
        fourth = fifth = 2;
    } else if (fourth == 3) {
        fourth = fifth;
        fifth = 2;
    }
    const int low = bitField(rest, 0, 2);
    const int middle = bitField(rest, 2, 2);
    const int high = bitField(rest, 4, 1);
    if (low == 3)
        return {std::min(middle, 2), high, 2, fourth, fifth};
    if (middle == 3)
        return {low, 2, 2, fourth, fifth};
    return {low, middle, high, fourth, fifth};
}

constexpr std::array<int, 3> quintsOf(int packed)
{
    // The code gives the top quint, and three bits and two bits that stand for the other two.
    int low = bitField(packed, 0, 3);
    const int middle = bitField(packed, 3, 2);
    int third = bitField(packed, 5, 2);
    if (low >= 6) {
        if (third == 0)
            return {4, 4, low == 7 ? 4 : middle};
        low = (3 - third) << 1 | (low & 1);
        third = 4;
    }
    if (low == 5)
        return {middle, 4, third};
    return {low, middle, third};
}

/// Reads values in groups. After each value's low bits comes its share of the code for the group's digits.
template <std::size_t Size>
void readGroups(BlockBits bits, int lowBits, const std::array<int, Size> &shares,
                std::array<int, Size> (*digitsOf)(int), std::span<std::uint8_t> values)
{
    for (std::size_t start = 0; start < values.size(); start += Size) {
        std::array<int, Size> lows{};
        int packed = 0;
        int packedBits = 0;
        for (std::size_t index = 0; index < Size; ++index) {
            lows[index] = bits.read(lowBits);
            packed |= bits.read(shares[index]) << packedBits;
            packedBits += shares[index];
        }
        const std::array<int, Size> digits = digitsOf(packed);
        for (std::size_t index = 0; index < Size && start + index < values.size(); ++index)
            values[start + index] = static_cast<std::uint8_t>(digits[index] << lowBits | lows[index]);
    }
}

/// Holds one row of the specification's tables for unquantising a range with a digit.
struct Recipe
{
    int levels;
    std::string_view layout; ///< Each letter places one of the value's low bits, of which `a` is the lowest.
    int step;                ///< The digit counts in these.
};

constexpr std::array<Recipe, 11> ColorRecipes{{
    {6, "000000000", 204},
    {10, "000000000", 113},
    {12, "b000b0bb0", 93},
    {20, "b0000bb00", 54},
    {24, "cb000cbcb", 44},
    {40, "cb0000cbc", 26},
    {48, "dcb000dcb", 22},
    {80, "dcb0000dc", 13},
    {96, "edcb000ed", 11},
    {160, "edcb0000e", 6},
    {192, "fedcb000f", 5},
}};

constexpr std::array<Recipe, 5> WeightRecipes{{
    {6, "0000000", 50},
    {10, "0000000", 28},
    {12, "b000b0b", 23},
    {20, "b0000b0", 13},
    {24, "cb000cb", 11},
}};

constexpr std::uint8_t unquantised(int value, const Recipe &recipe, int toBits)
{
    int spread = 0;
    for (const char letter : recipe.layout)
        spread = spread << 1 | (letter == '0' ? 0 : bitField(value, letter - 'a', 1));
    const int lowerHalf = ((value >> Range(recipe.levels).bits) * recipe.step + spread) >> 2;
    // The lowest bit mirrors the value into the upper half of the scale.
    return static_cast<std::uint8_t>(value % 2 == 0 ? lowerHalf : (1 << toBits) - 1 - lowerHalf);
}

constexpr int slotOf(Range range)
{
    return 3 * range.bits + range.radix / 2;
}

/// Returns the scale of every range of up to `MaxLevels`, each in its slot.
template <unsigned MaxLevels>
constexpr auto scalesOf(std::span<const Recipe> recipes, int toBits)
{
    std::array<std::array<std::uint8_t, MaxLevels>, slotOf(Range(MaxLevels)) + 1> scales{};
    for (int levels = 2; levels <= int{MaxLevels}; levels *= 2) {
        const Range range(levels);
        for (int value = 0; value < levels; ++value)
            scales[slotOf(range)][value] = replicated(value, range.bits, toBits);
    }
    for (const Recipe &recipe : recipes) {
        for (int value = 0; value < recipe.levels; ++value)
            scales[slotOf(Range(recipe.levels))][value] = unquantised(value, recipe, toBits);
    }
    return scales;
}

constexpr auto ColorScales = scalesOf<256>(ColorRecipes, 8);

constexpr auto WeightScales = [] {
    auto scales = scalesOf<32>(WeightRecipes, 6);
    scales[slotOf(Range(3))] = {0, 32, 63};
    scales[slotOf(Range(5))] = {0, 16, 32, 47, 63};
    // The scale is stretched from 63 to 64, so that blending divides by a power of two.
    for (auto &scale : scales) {
        for (std::uint8_t &weight : scale)
            weight += weight > 32 ? 1 : 0;
    }
    return scales;
}();

} // namespace

void readIntegers(BlockBits bits, Range range, std::span<std::uint8_t> values)
{
    // What the last group lacks counts as zeros.
    bits = bits.first(range.bitsFor(static_cast<int>(values.size())));
    if (range.radix == 3) {
        readGroups<5>(bits, range.bits, {2, 2, 1, 2, 1}, tritsOf, values);
    } else if (range.radix == 5) {
        readGroups<3>(bits, range.bits, {3, 2, 2}, quintsOf, values);
    } else {
        for (std::uint8_t &value : values)
            value = static_cast<std::uint8_t>(bits.read(range.bits));
    }
}

std::span<const std::uint8_t> colorScale(Range range)
{
    return ColorScales[slotOf(range)];
}

std::span<const std::uint8_t> weightScale(Range range)
{
    return WeightScales[slotOf(range)];
}

} // namespace viewfit::astc
