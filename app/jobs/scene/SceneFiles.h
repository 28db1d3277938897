#pragma once

#include "scene/Scene.h"

namespace viewfit {

/// Lists what a scene was read from. A built-in level or model has no files.
struct SceneFiles
{
    std::optional<SourceFiles> level;
    std::vector<SourceFiles> cast; ///< Each model is here once, in the order of the cast.
    std::optional<SourceFiles> environment;
    /// It covers what all of them hold, and is empty where there are none. Recordings and baselines store it.
    QString hash;

    static SceneFiles of(const Scene &scene);

    std::vector<const SourceFiles *> all() const;
    QStringList paths() const;
};

/// Returns the files that no output may replace. It reads any of the cast that the staging left out, so call
/// it on a worker.
QStringList inputsOf(const Scene &scene);

/// Returns the warnings of all of a scene's models. Those of the cast start with their file's name.
QStringList warningsOf(const Scene &scene);
/// Returns those of the warnings that tell of a missing or damaged file.
QStringList errorsOf(const Scene &scene);

} // namespace viewfit
