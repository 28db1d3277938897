#pragma once

#include "asset/model/Model.h"
#include "import/Intake.h"

namespace viewfit::foreign {

/// As text, or binary with the colours of Materialise Magics or of VisCAM. Throws ModelError.
Model readStl(Intake &intake, const QByteArray &bytes);

} // namespace viewfit::foreign
