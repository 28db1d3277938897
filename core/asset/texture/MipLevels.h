#pragma once

#include "asset/texture/Bitmap.h"

namespace viewfit {

/// Returns the texture without this many of its largest mip levels. A level that its file lacks is averaged
/// from the top one, in linear light if it is `srgb`, as a GPU would make it. Throws std::bad_alloc.
Bitmap withoutLargestMips(const Bitmap &bitmap, int dropped, bool srgb);

} // namespace viewfit
