#include "io/Termination.h"

#include <QDir>

#include <atomic>
#include <csignal>
#include <thread>

namespace viewfit {

namespace {

struct Marked
{
    std::recursive_mutex mutex;
    QStringList paths;
};

/// The list is never destroyed, since a signal may come while the process exits.
Marked &marked()
{
    static auto *const shared = new Marked;
    return *shared;
}

std::atomic<int> caughtSignal = 0;

void catchSignal(int number)
{
    caughtSignal = number;
    caughtSignal.notify_one();
}

void awaitSignal()
{
    caughtSignal.wait(0);
    // The lock is held to the end, so that a thread whose files vanish stops before it can report that.
    const auto lock = deferTermination();
    for (const QString &path : std::as_const(marked().paths)) {
        // A folder is moved aside first, so that nothing more is written into it.
        const QString aside = path + u".removed";
        if (!QFile::remove(path))
            QDir(QDir().rename(path, aside) ? aside : path).removeRecursively();
    }
    std::signal(caughtSignal, SIG_DFL);
    std::raise(caughtSignal);
}

void tidyUpOn(int signal)
{
    if (std::signal(signal, catchSignal) == SIG_IGN) // An ignored signal stays so, as under nohup.
        std::signal(signal, SIG_IGN);
}

} // namespace

void tidyUpOnTermination()
{
    std::thread(awaitSignal).detach();
    tidyUpOn(SIGINT);
    tidyUpOn(SIGTERM);
#ifdef Q_OS_UNIX
    tidyUpOn(SIGHUP);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::unique_lock<std::recursive_mutex> deferTermination()
{
    return std::unique_lock(marked().mutex);
}

RemovedOnTermination::RemovedOnTermination(QString path) : m_path(std::move(path))
{
    const auto lock = deferTermination();
    marked().paths << m_path;
}

RemovedOnTermination::~RemovedOnTermination()
{
    const auto lock = deferTermination();
    marked().paths.removeOne(m_path);
}

} // namespace viewfit
