#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace viewfit {

/// Red, green, blue and alpha, as they lie in a QImage of Format_RGBA8888.
using Texel = std::array<std::uint8_t, 4>;
/// The texels of one block, row by row from the top.
using BlockTexels = std::span<Texel>;

constexpr std::uint8_t clampedByte(int value)
{
    return static_cast<std::uint8_t>(std::clamp(value, 0, 255));
}

constexpr Texel clampedTexel(int red, int green, int blue, int alpha = 255)
{
    return {clampedByte(red), clampedByte(green), clampedByte(blue), clampedByte(alpha)};
}

/// Widens a value by repeating its bits, so that all ones stay all ones. `bits` is at least 1.
constexpr std::uint8_t replicated(int value, int bits, int toBits = 8)
{
    int result = value << (toBits - bits);
    for (int filled = bits; filled < toBits; filled *= 2)
        result |= result >> filled;
    return static_cast<std::uint8_t>(result);
}

/// Returns `count` bits of a word, from bit `first` up. `count` is less than 32.
constexpr int bitField(std::uint64_t word, int first, int count)
{
    return static_cast<int>((word >> first) & ((1U << count) - 1));
}

} // namespace viewfit
