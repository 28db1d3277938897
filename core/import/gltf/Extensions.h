#pragma once

#include "import/gltf/Document.h"

namespace viewfit::gltf {

/// Refuses a file that requires an extension which we do not know, and warns of each that we do not draw.
void checkExtensions(const Document &document);

} // namespace viewfit::gltf
