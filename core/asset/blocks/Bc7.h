#pragma once

#include "asset/blocks/Texel.h"

#include <QtTypes>

namespace viewfit::bc7 {

/// Decodes 16 bytes to 4×4 texels. A block in the reserved mode is transparent black.
void decode(const uchar *block, BlockTexels texels);

} // namespace viewfit::bc7
