#include "io/SaveWatcher.h"

namespace viewfit {

SaveWatcher::SaveWatcher(std::function<void()> saved) : m_saved(std::move(saved))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    m_pause.callOnTimeout(&m_pause, [this] { check(); });
    // A running timer is left alone, or a busy neighbour in the folder would put the check off for ever.
    const auto stir = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, stir);
    QObject::connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_pause, stir);
}

void SaveWatcher::watch(FileStamps files)
{
    m_files = std::move(files);
    m_changed = false;
    m_pause.stop();
    check();
}

void SaveWatcher::check()
{
    listen();
    bool changing = false;
    for (auto &[path, stamp] : m_files) {
        const FileStamp now = FileStamp::of(path);
        changing |= std::exchange(stamp, now) != now;
    }
    if (changing) {
        m_changed = true;
        m_pause.start();
    } else if (std::exchange(m_changed, false)) {
        m_saved();
    }
}

/// A watch is on the file and not its name, so it is made again after every change. The nearest folder that
/// exists tells of a file that comes back.
void SaveWatcher::listen()
{
    QStringList paths;
    for (const auto &[path, stamp] : m_files) {
        QFileInfo place(path);
        if (place.isFile())
            paths << path;
        do {
            place.setFile(place.absolutePath());
        } while (!place.isDir() && !place.isRoot());
        paths << place.filePath();
    }
    paths.removeDuplicates();
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

} // namespace viewfit
