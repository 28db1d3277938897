#pragma once

#include "asset/model/Model.h"
#include "import/ImportContext.h"
#include "io/Progress.h"

/// Returns the suffixes of the formats besides glTF. Assimp parses the geometry of FBX, OBJ and Collada.
namespace viewfit::foreign {

QStringList suffixes();

/// Reads a file of the format that `suffix` names, given its bytes. Throws ModelError.
Model read(ImportContext &context, QByteArray bytes, const QString &suffix, const Progress &progress);

} // namespace viewfit::foreign
