#pragma once

#include "io/FileStamp.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace viewfit {

/// Tells when any of some files has changed and then stayed as it is for a moment: written in place, replaced
/// by a rename, deleted or made.
class SaveWatcher
{
public:
    explicit SaveWatcher(std::function<void()> saved);

    /// Replaces the files. One that differs from its stamp already counts as changed.
    void watch(FileStamps files);

private:
    void check();
    void listen();

    std::function<void()> m_saved;
    FileStamps m_files;
    bool m_changed = false;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace viewfit
