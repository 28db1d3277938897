#pragma once

#include "runtime/loop/FrameLog.h"
#include "runtime/loop/PixelAudit.h"

#include <QObject>

#include <map>

namespace viewfit {

struct FloorCost
{
    Milliseconds paint{};
    Milliseconds upload{};
};

/// The key is the floor's scale.
using FloorCosts = std::map<double, FloorCost>;

/// Holds what only Viewfit's own frame loop knows of its run.
struct LoopStatus
{
    const Pacer &pacer;
    const PixelAudit &audit;
    const FloorCosts &floorCosts;
};

/// Holds what is known of a run only while it is under way.
struct LiveStatus
{
    bool wantsFrame = false;
    double targetFps = 0;
    std::optional<Seconds> loadTime; ///< It is absent unless a modelled load is playing.
    std::optional<LoopStatus> loop;
};

/// This is all that a panel knows of where its frames come from: the live loop, a replay or a linked game.
class FrameSource : public QObject
{
    Q_OBJECT

public:
    /// The newest drawn frame in it is the one to show.
    virtual const FrameLog &log() const = 0;
    virtual std::optional<LiveStatus> liveStatus() const { return std::nullopt; }
    /// Returns a sentence on how the newest frame's figures were come by, if that needs saying.
    virtual QString frameNote() const { return {}; }

signals:
    /// There is news in the log or the status.
    void advanced();
};

} // namespace viewfit
