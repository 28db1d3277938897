#include "runtime/hosts/ReplayDriver.h"

#include <QQuickWindow>

namespace viewfit {

void ReplayDriver::attached()
{
    m_presenting = connect(
        window(), &QQuickWindow::afterRendering, this, [meter = pass().meter()] { meter->present({}); },
        Qt::DirectConnection);
    connect(window(), &QQuickWindow::frameSwapped, this, &ReplayDriver::collect, Qt::QueuedConnection);
}

void ReplayDriver::collect()
{
    for (const MeterEvent &event : pass().meter()->take())
        emit presented(std::get<Presented>(event).report);
}

} // namespace viewfit
