#pragma once

#include "ui/fit/FitWorker.h"

#include <QtQmlIntegration>

namespace viewfit {

/// Marks one policy on the plot of loss against cost.
struct FitDot
{
    Q_GADGET
    QML_VALUE_TYPE(fitDot)
    Q_PROPERTY(QPointF place MEMBER place)
    Q_PROPERTY(QString text MEMBER text)
    Q_PROPERTY(bool met MEMBER met)
    Q_PROPERTY(bool isStart MEMBER isStart)
    Q_PROPERTY(bool isChosen MEMBER isChosen)

public:
    QPointF place; ///< Cost runs from 0 to 1 rightwards, and loss from 0 to 1 upwards.
    QString text;
    bool met = false;
    bool isStart = false;
    bool isChosen = false;

    bool operator==(const FitDot &) const = default;
};

/// Lays out every policy that Fit drew. Its cost is the largest share that it takes of any limit.
struct FitPlot
{
    Q_GADGET
    QML_VALUE_TYPE(fitPlot)
    Q_PROPERTY(double limit MEMBER limit)
    Q_PROPERTY(QStringList costEnds MEMBER costEnds)
    Q_PROPERTY(QStringList lossEnds MEMBER lossEnds)

public:
    static FitPlot of(const FitFindings &findings);

    QList<FitDot> dots; ///< They follow the order of the findings' points.
    double limit = 0;   ///< The limits lie here along the cost.
    QStringList costEnds;
    QStringList lossEnds;

    bool operator==(const FitPlot &) const = default;
};

/// Gives a policy's loss and costs in one line.
QString figuresText(const FitPoint &point);

} // namespace viewfit
