#pragma once

#include "runtime/loop/FrameLoop.h"

namespace viewfit {

/// How frames are being paced and what they cost, as the Frame card shows it.
struct FrameCard
{
    Q_GADGET
    QML_VALUE_TYPE(frameCard)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString rate MEMBER rate)
    Q_PROPERTY(QString costs MEMBER costs)
    Q_PROPERTY(QString limit MEMBER limit)
    Q_PROPERTY(QString counts MEMBER counts)
    Q_PROPERTY(QString reasons MEMBER reasons)
    Q_PROPERTY(QString granted MEMBER granted)

public:
    /// For that frame alone, with nothing of the pacer.
    static FrameCard of(const FrameRecord &frame, const Drawn &drawn);
    /// For a drawn frame of this loop: that frame alone if it is `picked`, else the stretch that ends with
    /// it.
    static FrameCard of(const FrameLoop &loop, const FrameRecord &frame, const Drawn &drawn, bool picked);

    QString title;
    QString rate;
    QString costs;
    QString limit; ///< What holds the rate, or why nothing is drawn.
    QString counts;
    QString reasons;
    QString granted;

    bool operator==(const FrameCard &) const = default;
};

} // namespace viewfit
