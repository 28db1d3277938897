#pragma once

#include "import/gltf/Field.h"

namespace viewfit::gltf {

/// Returns a buffer view's meshopt compression, under either of its names. The field may not exist.
Field meshoptExtension(const Field &view);

QByteArray decodeMeshopt(const Field &compression, QByteArrayView bytes);

} // namespace viewfit::gltf
