// TSan cannot see into Qt, which is not built for it, and so would take each piece of work that Qt hands from
// one thread to another for a race. These stand in front of the functions that do so, and tell it.

#include <QFuture>
#include <QQuickWindow>
#include <QThreadPool>
#include <QWaitCondition>

#include <dlfcn.h>

// NOLINTBEGIN(readability-identifier-naming): TSan names these.
extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);
// NOLINTEND(readability-identifier-naming)

namespace {

/// Calls Qt's own function of this mangled name.
template <typename Result = void, typename... Arguments>
Result inQt(const char *name, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(std::move(arguments)...);
}

/// What the copies of one future share. Null for one that was moved from.
void *stateOf(const QFutureInterfaceBase *future)
{
    static_assert(sizeof(*future) == 2 * sizeof(void *), "a vtable and the shared state");
    return reinterpret_cast<void *const *>(future)[1];
}

/// Runs a task after all that its starter did, and before the end of any wait for its pool.
class Announced : public QRunnable
{
public:
    Announced(QThreadPool *pool, QRunnable *task) : m_pool(pool), m_task(task) { __tsan_release(this); }

    /// Unwatched, since Qt Concurrent runs one task on several threads, and the last of them deletes it.
    [[gnu::no_sanitize("thread")]] void run() override
    {
        __tsan_acquire(this);
        const bool owned = m_task->autoDelete();
        m_task->run();
        if (owned)
            delete m_task;
        __tsan_release(m_pool);
    }

private:
    QThreadPool *m_pool;
    QRunnable *m_task;
};

/// Stands for the turns that the GUI and render threads take: the one waits while the other reads its items.
int synchronising;

/// Stands for the slots that the GUI thread gives a render thread, which may be in the middle of a frame.
int connecting;

class WindowWatcher : public QObject
{
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        auto *window =
            event->type() == QEvent::PlatformSurface ? qobject_cast<QQuickWindow *>(watched) : nullptr;
        if (window)
            connect(
                window, &QQuickWindow::beforeSynchronizing, window, [] { __tsan_acquire(&synchronising); },
                Qt::DirectConnection);
        return false;
    }
};

void watchWindows()
{
    auto *watcher = new WindowWatcher;
    watcher->setParent(QCoreApplication::instance());
    QCoreApplication::instance()->installEventFilter(watcher);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchWindows)

QMetaObject::Connection QObject::connectImpl(const QObject *sender, void **signal, const QObject *receiver,
                                             void **slotPtr, QtPrivate::QSlotObjectBase *slot,
                                             Qt::ConnectionType type, const int *types,
                                             const QMetaObject *senderMetaObject)
{
    const auto link = [&](void **method, QtPrivate::QSlotObjectBase *call) {
        return inQt<QMetaObject::Connection>(
            "_ZN7QObject11connectImplEPKS_PPvS1_S3_PN9QtPrivate15QSlotObjectBase"
            "EN2Qt14ConnectionTypeEPKiPK11QMetaObject",
            sender, signal, receiver, method, call, type, types, senderMetaObject);
    };
    if (type == Qt::DirectConnection && senderMetaObject == &QQuickWindow::staticMetaObject) {
        // Slots run in the order of their connections.
        __tsan_release(&connecting);
        link(nullptr, QtPrivate::makeCallableObject<void (*)()>([] { __tsan_acquire(&connecting); }));
    }
    return link(slotPtr, slot);
}

bool QWaitCondition::wait(QMutex *lockedMutex, QDeadlineTimer deadline)
{
    __tsan_release(&synchronising);
    const bool woken =
        inQt<bool>("_ZN14QWaitCondition4waitEP6QMutex14QDeadlineTimer", this, lockedMutex, deadline);
    __tsan_acquire(&synchronising);
    return woken;
}

void QWaitCondition::wakeOne()
{
    __tsan_release(&synchronising);
    inQt("_ZN14QWaitCondition7wakeOneEv", this);
}

void QThreadPool::start(QRunnable *runnable, int priority)
{
    inQt("_ZN11QThreadPool5startEP9QRunnablei", this, new Announced(this, runnable), priority);
}

bool QThreadPool::tryStart(QRunnable *runnable)
{
    return inQt<bool>("_ZN11QThreadPool8tryStartEP9QRunnable", this, new Announced(this, runnable));
}

bool QThreadPool::waitForDone(QDeadlineTimer deadline)
{
    const bool done = inQt<bool>("_ZN11QThreadPool11waitForDoneE14QDeadlineTimer", this, deadline);
    __tsan_acquire(this);
    return done;
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(stateOf(this));
    inQt("_ZN20QFutureInterfaceBase14reportFinishedEv", this);
}

void QFutureInterfaceBase::waitForFinished()
{
    inQt("_ZN20QFutureInterfaceBase15waitForFinishedEv", this);
    __tsan_acquire(stateOf(this));
}

void QFutureInterfaceBase::waitForResult(int resultIndex)
{
    inQt("_ZN20QFutureInterfaceBase13waitForResultEi", this, resultIndex);
    __tsan_acquire(stateOf(this));
}

void QFutureInterfaceBase::setContinuation(std::function<void(const QFutureInterfaceBase &)> func,
                                           void *continuationFutureData, ContinuationType type)
{
    __tsan_release(stateOf(this));
    inQt("_ZN20QFutureInterfaceBase15setContinuationESt8functionIFvRKS_EEPvNS_16ContinuationTypeE", this,
         std::function([func = std::move(func)](const QFutureInterfaceBase &finished) {
             __tsan_acquire(stateOf(&finished));
             func(finished);
         }),
         continuationFutureData, type);
}

/// The last owner clears the results.
bool QFutureInterfaceBase::derefT() const noexcept
{
    void *state = stateOf(this);
    if (state)
        __tsan_release(state);
    const bool shared = inQt<bool>("_ZNK20QFutureInterfaceBase6derefTEv", this);
    if (!shared)
        __tsan_acquire(state);
    return shared;
}
