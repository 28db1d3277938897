#pragma once

#include "asset/blocks/Texel.h"

#include <QSize>

namespace viewfit::astc {

/// Decodes 16 bytes to the texels of a footprint, in the linear LDR profile's decode_unorm8 mode. Whatever is
/// illegal or HDR is magenta.
void decode(const uchar *block, QSize footprint, BlockTexels texels);

} // namespace viewfit::astc
