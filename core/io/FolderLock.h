#pragma once

#include "io/Termination.h"

#include <QLockFile>

#include <optional>

namespace viewfit {

/// Keeps other runs from writing to a folder. A lock whose process has gone is taken over.
class FolderLock
{
public:
    /// Makes the folder. Throws an InputError if another run still has it after `patience`.
    explicit FolderLock(const QString &folder, std::chrono::milliseconds patience = {});

private:
    QLockFile m_lock;
    std::optional<RemovedOnTermination> m_mark;
};

} // namespace viewfit
