#pragma once

#include "io/Termination.h"

#include <QTemporaryDir>

#include <optional>

namespace viewfit {

/// Makes a new folder, which goes with all it holds when this does, or when the process is asked to end.
/// Throws an InputError if it cannot be made.
class TemporaryFolder
{
public:
    /// Puts the folder among the system's temporary files.
    TemporaryFolder();
    /// Names it `prefix` and a few letters more, so that what is made in it can be moved to its neighbours.
    explicit TemporaryFolder(const QString &prefix);

    QString path() const { return m_folder->path(); }
    QString filePath(const QString &name) const { return m_folder->filePath(name); }

private:
    std::optional<RemovedOnTermination> m_mark;
    std::optional<QTemporaryDir> m_folder;
};

} // namespace viewfit
