#pragma once

#include "asset/blocks/Texel.h"

#include <QtTypes>

/// ETC2, which includes ETC1. Each decoding function takes one block of 4×4 texels.
namespace viewfit::etc2 {

void decodeRgb(const uchar *block, BlockTexels texels);
void decodeRgbA1(const uchar *block, BlockTexels texels);
void decodeRgba(const uchar *block, BlockTexels texels);

/// Returns the four shades that one of ETC1's eight intensities makes of a colour, darkest first.
std::array<Texel, 4> shadesOf(Texel base, int intensity);

} // namespace viewfit::etc2
