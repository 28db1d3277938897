#pragma once

#include "asset/model/Model.h"

namespace viewfit::foreign {

/// Some writers give a sheet a face for each side, in the same place. Shown from both sides, those would
/// fight for each pixel, so this gives them a material that shows only its front. No two nodes may share a
/// mesh.
void showFrontsOfBackToBackFaces(Model &model);

} // namespace viewfit::foreign
