#pragma once

#include "asset/model/Model.h"
#include "import/gltf/Document.h"

namespace viewfit::gltf {

/// Adds the camera and the light that a node of the file carries, if any. `node` is its place in the model.
void readCameraAndLight(const Document &document, const Field &field, std::size_t node, Model &model);

} // namespace viewfit::gltf
