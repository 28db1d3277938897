#pragma once

#include "asset/model/Model.h"
#include "import/ImportContext.h"

#include <QSet>

namespace viewfit::foreign {

/// Holds what a Collada file says that Assimp passes over.
struct ColladaExtras
{
    QSet<QString> steppedNodes; ///< They go by their names in the edited file.

    /// Gives the nodes their own names back, and holds the keys of those that step.
    void applyTo(Model &model) const;
};

/// Assimp finds a node by its name, so this gives each a name of its own. It throws a ModelError for counts
/// and nesting that Assimp would follow past a limit or the end of the file.
ColladaExtras prepareCollada(ImportContext &context, QByteArray &bytes);

} // namespace viewfit::foreign
