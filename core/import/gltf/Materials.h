#pragma once

#include "asset/model/Model.h"
#include "import/gltf/Document.h"
#include "io/Progress.h"

namespace viewfit::gltf {

/// Says which of the file's TEXCOORD sets become a vertex's two.
using UvSets = std::vector<std::size_t>;

/// Fills in the file's materials, glTF's default one after them, and the textures that they use. Returns the
/// sets that each material reads.
std::vector<UvSets> readMaterials(Document &document, Model &model, const Progress &progress);

} // namespace viewfit::gltf
