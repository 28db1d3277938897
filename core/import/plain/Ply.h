#pragma once

#include "asset/model/Model.h"
#include "import/ImportContext.h"

namespace viewfit::foreign {

/// Reads faces, strips and edges, or else a cloud of points. Throws ModelError.
Model readPly(ImportContext &context, const QByteArray &bytes);

} // namespace viewfit::foreign
