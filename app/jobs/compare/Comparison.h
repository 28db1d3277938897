#pragma once

#include "qa/image/Flip.h"
#include "runtime/loop/StillRequest.h"

#include <QFuture>

namespace viewfit {

/// Two prints of one view, and how far apart they look.
struct Comparison
{
    Still reference;
    Still test;
    FlipResult difference;
};

/// Where their buffers differ, the smaller is first stretched to the larger, as a device would show it. Meant
/// for a worker.
Comparison compare(Still reference, Still test);

/// The same on a worker, once `test` has finished. `reference` must finish no later.
QFuture<Comparison> compareLater(const QFuture<Still> &reference, QFuture<Still> test);

} // namespace viewfit
