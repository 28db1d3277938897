#pragma once

#include "io/FolderLock.h"
#include "qa/baseline/Snapshot.h"

#include <QDir>

#include <set>

namespace viewfit {

/// Holds what a baseline has for a case. With neither a snapshot nor damage, the case is new.
struct StoredCase
{
    std::optional<Snapshot> snapshot;
    std::string damage; ///< Says why its file cannot be used.

    std::string digest() const { return snapshot ? digestOf(*snapshot) : ""; }
};

/// Reads a folder of accepted cases, each a `STEM.case.json` and a `STEM.png`. The folder need not exist.
/// Throws InputError.
class Baseline
{
public:
    /// Completes an update that was interrupted after it had been accepted.
    explicit Baseline(const QString &folder);

    /// It throws only for a case that a newer Viewfit wrote, which must not be replaced as damaged.
    StoredCase find(std::string_view name) const;
    QString picturePath(std::string_view name) const;
    /// The digest covers all its cases and their pictures.
    std::string digest() const;
    /// Returns whether a PNG is a case of the folder that it lies in.
    static bool holdsPicture(const QString &path);
    /// Returns the names of its cases, less these.
    std::vector<std::string> namesBesides(const std::set<std::string> &names) const;

private:
    QDir m_folder;
};

/// Its changes to a baseline take effect together or not at all, wherever the process is stopped: they gather
/// in `.incoming`, one rename makes that `.accepted`, and whoever next opens the baseline moves them into
/// place.
class BaselineUpdate
{
public:
    /// Waits its turn behind other updates, such as those of other shards.
    explicit BaselineUpdate(const QString &folder);
    ~BaselineUpdate();
    Q_DISABLE_COPY_MOVE(BaselineUpdate)

    /// With an empty `png`, the case keeps the picture that it has.
    void put(const Snapshot &snapshot, const QByteArray &png);
    void remove(std::string_view name);
    void commit();

private:
    void moveAcceptedIn();

    QDir m_folder;
    QDir m_incoming;
    FolderLock m_lock;
    RemovedOnTermination m_incomingMark;
};

} // namespace viewfit
