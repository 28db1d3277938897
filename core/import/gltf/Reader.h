#pragma once

#include "asset/model/Model.h"
#include "import/ImportContext.h"
#include "io/Progress.h"

namespace viewfit::gltf {

/// Reads the default scene of a glTF 2.0 file, binary or not, given its bytes. Throws ModelError.
Model read(ImportContext &context, QByteArray bytes, const Progress &progress);

} // namespace viewfit::gltf
