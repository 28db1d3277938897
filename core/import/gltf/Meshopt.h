#pragma once

#include "import/gltf/Field.h"

namespace viewfit::gltf {

/// A buffer view's meshopt compression, under either of its names. It may not exist.
Field meshoptExtension(const Field &view);

QByteArray decodeMeshopt(const Field &compression, QByteArrayView bytes);

} // namespace viewfit::gltf
