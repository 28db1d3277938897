#pragma once

#include "asset/model/Model.h"
#include "import/plain/Surface.h"
#include "io/Progress.h"

namespace viewfit::foreign {

/// Fills in the nearest glTF material to each surface, and the textures that they use. A texture that cannot
/// be read is left out with a warning.
void makeMaterials(ImportContext &context, std::span<const Surface> surfaces, Model &model,
                   const Progress &progress);

} // namespace viewfit::foreign
