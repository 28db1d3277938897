#pragma once

#include <QString>

#include <mutex>

namespace viewfit {

/// After this call, Ctrl+C or a request to end first removes what is marked below, and a limit on the size of
/// files fails a write instead of ending the process. Call it once.
void tidyUpOnTermination();

/// While the result is held, such a request waits.
[[nodiscard]] std::unique_lock<std::recursive_mutex> deferTermination();

/// While it lives, a file or folder is removed if the process is asked to end.
class RemovedOnTermination
{
public:
    explicit RemovedOnTermination(QString path);
    ~RemovedOnTermination();
    Q_DISABLE_COPY_MOVE(RemovedOnTermination)

private:
    QString m_path;
};

} // namespace viewfit
