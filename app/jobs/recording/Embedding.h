#pragma once

#include "asset/model/SourceFiles.h"

namespace viewfit {

/// What of a model goes into a recording. A model can name any file on the disk, so from outside its own
/// folder and its project's only pictures are taken. No name here has a folder above the model's.
struct Embedding
{
    struct File
    {
        QString path;
        QString name; ///< A relative path.
    };

    std::vector<File> files; ///< The model first. None if it is refused.
    QStringList leftOut;     ///< Named as pictures, but they do not decode.
    QString refusal;         ///< A sentence on why the model cannot go in, or empty.

    /// `project` is the path of the project's file, or empty.
    static Embedding of(const SourceFiles &sources, const QString &project);

    /// What went in and what did not, in a sentence or two.
    QString summary() const;
};

} // namespace viewfit
