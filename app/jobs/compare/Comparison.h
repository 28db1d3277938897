#pragma once

#include "qa/image/Flip.h"
#include "runtime/loop/StillRequest.h"

#include <QFuture>

namespace viewfit {

/// Holds two stills of one view, and how far apart they look.
struct Comparison
{
    Still reference;
    Still test;
    FlipResult difference;
};

/// Where their buffers differ, the smaller is first stretched to the larger, as a device would show it. Call
/// it on a worker.
Comparison compare(Still reference, Still test, const FlipOptions &flipOptions = {});

/// Returns the request for the yardstick of a view: full quality in the same buffer.
StillRequest inFullQuality(StillRequest request);
/// Returns it in the device's own pixels instead.
StillRequest inDevicePixels(const StillRequest &request);

/// Compares them on a worker, once `test` has finished. `reference` must finish no later.
QFuture<Comparison> compareLater(const QFuture<Still> &reference, QFuture<Still> test);

} // namespace viewfit
