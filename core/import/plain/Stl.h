#pragma once

#include "asset/model/Model.h"
#include "import/ImportContext.h"

namespace viewfit::foreign {

/// Reads text, or binary with the colours of Materialise Magics or of VisCAM. Throws ModelError.
Model readStl(ImportContext &context, const QByteArray &bytes);

} // namespace viewfit::foreign
