#pragma once

#include "jobs/scene/SceneFiles.h"

namespace viewfit {

/// Lists a scene's files that go into a recording. A model can name any file on the disk, so from outside its
/// own folder and its project's only pictures are taken. No name here has a folder above the model's.
struct Embedding
{
    struct File
    {
        QString path;
        QString name; ///< It is a relative path.
    };

    std::vector<File> files; ///< The level comes first. There are none if any model is refused.
    QStringList leftOut;     ///< These are named as pictures, but do not decode.
    QString refusal;         ///< If a model cannot go in, this sentence says why.

    /// `project` is the path of the project's file, or empty.
    static Embedding of(const SceneFiles &scene, const QString &project);
    /// Returns the description with the names that its files have once embedded.
    static SceneDescription renamed(SceneDescription scene);

    /// Says what went in and what did not, in a sentence or two.
    QString summary() const;
};

} // namespace viewfit
