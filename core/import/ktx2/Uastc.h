#pragma once

#include "asset/blocks/Texel.h"

#include <QtTypes>

/// UASTC LDR 4×4 is a subset of ASTC, in a simpler layout and with hints for transcoders.
namespace viewfit::uastc {

/// Decodes 16 bytes to 4×4 texels. An invalid block is magenta.
void decode(const uchar *block, BlockTexels texels);

} // namespace viewfit::uastc
