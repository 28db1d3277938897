#pragma once

#include "asset/blocks/Texel.h"
#include "import/ktx2/BitReader.h"

#include <vector>

namespace viewfit::ktx2 {

/// An endpoint is a colour and an intensity, which make these four shades.
using Shades = std::array<Texel, 4>;
/// A selector picks a shade for each of 16 texels with two bits, lowest first.
using Selector = quint32;

/// Every ETC1S block in a file is one of its endpoints and one of its selectors.
std::vector<Shades> readEndpointCodebook(BitReader bits, int count);
std::vector<Selector> readSelectorCodebook(BitReader bits, int count);

} // namespace viewfit::ktx2
