#pragma once

#include "asset/model/Model.h"
#include "import/gltf/Document.h"
#include "io/Progress.h"

namespace viewfit::gltf {

/// `placeOfNode` maps the file's node indices to the model's.
std::vector<Clip> readClips(Document &document, std::span<const std::size_t> placeOfNode,
                            const Progress &progress);

} // namespace viewfit::gltf
