#pragma once

#include "asset/blocks/BlockBits.h"

#include <bit>

namespace viewfit::astc {

/// Says how finely a value is quantised. It is stored as some low bits under a digit in base 3 or 5, which is
/// a trit or a quint, or under no digit where the radix is 1.
struct Range
{
    /// `levels` is 1, 3 or 5 times a power of two, from 2 to 256.
    constexpr explicit Range(unsigned levels)
        : bits(std::countr_zero(levels)), radix(static_cast<int>(levels >> bits))
    {
    }

    /// Five trits share eight bits, and three quints share seven.
    constexpr int bitsFor(int count) const
    {
        return count * bits + (radix == 3 ? (8 * count + 4) / 5 : radix == 5 ? (7 * count + 2) / 3 : 0);
    }

    int bits;
    int radix;
};

/// Reads an integer sequence that starts at the first of `bits`, and takes fewer than 128 of them.
void readIntegers(BlockBits bits, Range range, std::span<std::uint8_t> values);

/// Maps stored values to colours from 0 to 255. The range has at least six levels.
std::span<const std::uint8_t> colorScale(Range range);
/// Maps stored values to weights from 0 to 64. The range has at most 32 levels.
std::span<const std::uint8_t> weightScale(Range range);

} // namespace viewfit::astc
