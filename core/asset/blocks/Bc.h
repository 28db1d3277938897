#pragma once

#include "asset/blocks/Texel.h"

#include <QtTypes>

/// BC1 to BC5, also known as S3TC and RGTC. Each function decodes one block of 4×4 texels. The formats leave
/// the rounding of blended values open, so a GPU may differ slightly.
namespace viewfit::bc {

void decodeBc1(const uchar *block, BlockTexels texels);
/// Gives transparent black where decodeBc1() gives the opaque black of a three-colour block.
void decodeBc1WithAlpha(const uchar *block, BlockTexels texels);
bool hasTransparentBc1Texel(const uchar *block);

void decodeBc2(const uchar *block, BlockTexels texels);
void decodeBc3(const uchar *block, BlockTexels texels);
void decodeBc4(const uchar *block, BlockTexels texels);
void decodeBc5(const uchar *block, BlockTexels texels);

} // namespace viewfit::bc
