#pragma once

#include "formats/documents/Project.h"

#include <QDateTime>
#include <QLockFile>

namespace viewfit {

/// Keeps a copy of unsaved work on disk for as long as it is unsaved. Each window has its own, and holds a
/// lock on it, so a copy with no living owner is what a crash has left.
class Recovery
{
public:
    struct Leftover
    {
        QString copy;    ///< It is the path of a project file.
        QString project; ///< The work belongs in this file, if in any.
        QDateTime saved;
    };

    explicit Recovery(QString folder);
    ~Recovery() { forget(); }
    Q_DISABLE_COPY_MOVE(Recovery)

    /// Throws InputError.
    void keep(const Project &work, const QString &project);
    void forget() { remove(m_own); }

    /// Returns the newest leftover, if there is any. No other window is offered it from then on.
    std::optional<Leftover> claimLeftover();
    void discardLeftover();

private:
    static void remove(const QString &stem);

    QString m_folder;
    QString m_own; ///< This is the path of its files, less their suffixes.
    QLockFile m_lock;
    QString m_claimed;
    std::optional<QLockFile> m_claim;
};

} // namespace viewfit
