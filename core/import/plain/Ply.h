#pragma once

#include "asset/model/Model.h"
#include "import/Intake.h"

namespace viewfit::foreign {

/// Faces, strips and edges, or else a cloud of points. Throws ModelError.
Model readPly(Intake &intake, const QByteArray &bytes);

} // namespace viewfit::foreign
