#pragma once

#include "planner/governor/Probe.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace viewfit {

/// Holds one line of the probe history.
struct ProbeRow
{
    Q_GADGET
    QML_VALUE_TYPE(probeRow)
    Q_PROPERTY(QString step MEMBER step)
    Q_PROPERTY(QString trigger MEMBER trigger)
    Q_PROPERTY(QString rates MEMBER rates)
    Q_PROPERTY(QString verdict MEMBER verdict)
    Q_PROPERTY(QString icon MEMBER icon)
    Q_PROPERTY(bool failed MEMBER failed)

public:
    static ProbeRow from(const Probe &probe, const GameLevers &gameLevers = {});

    QString step;
    QString trigger;
    QString rates;
    QString verdict;
    QString icon; ///< It names a file in resources/icons.
    bool failed = false;

    bool operator==(const ProbeRow &) const = default;
};

} // namespace viewfit
