#pragma once

#include "jobs/fit/Fitter.h"
#include "runtime/hosts/StillQueue.h"

#include <QFuture>
#include <QThreadPool>

namespace viewfit {

/// Holds all that the Fit page shows of a search.
struct FitFindings
{
    std::vector<FitPoint> points;
    FitPoint start;
    FitPoint chosen;
    FitCosts limits;
    QStringList changes;
    QStringList obstacles;
    QString failure; ///< If it is set, there is nothing else.
};

/// Runs a Fitter on a worker, and has the window's still queue draw for it. It lives on the GUI thread, and
/// does one job at a time.
class FitWorker : public QObject
{
public:
    FitWorker(FitRequest request, StillQueue &stills) : m_request(std::move(request)), m_stills(stills) {}
    /// It cancels the job, and waits for the worker to notice.
    ~FitWorker() override;
    Q_DISABLE_COPY_MOVE(FitWorker)

    const FitRequest &request() const { return m_request; }

    /// The future reports its progress in percent.
    QFuture<FitFindings> search();
    /// Describes another of the points that the search found.
    QFuture<FitFindings> choose(const FitLevers::Choice &choice);

private:
    struct Cancelled
    {
    };

    QFuture<FitFindings> start(std::function<const FitPoint &()> find);
    void stopIfCancelled() const;
    Still draw(const StillRequest &still);

    FitRequest m_request;
    StillQueue &m_stills;
    QThreadPool m_pool; ///< The worker mostly waits, so it takes no thread from the jobs that it waits for.
    QFuture<FitFindings> m_job;

    // Only the worker touches these.
    std::optional<Fitter> m_fitter;
    const FitPoint *m_best = nullptr;
    QPromise<FitFindings> *m_promise = nullptr;
    std::size_t m_drawn = 0;
};

} // namespace viewfit
