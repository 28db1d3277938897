#pragma once

#include "qa/image/Flip.h"
#include "runtime/loop/Exposure.h"

#include <QFuture>

namespace viewfit {

/// Two prints of one view, and how far apart they look.
struct Comparison
{
    Print reference;
    Print test;
    FlipResult difference;
};

/// Where their buffers differ, the smaller is first stretched to the larger, as a device would show it. Meant
/// for a worker.
Comparison compare(Print reference, Print test);

/// The same on a worker, once `test` has finished. `reference` must finish no later.
QFuture<Comparison> compareLater(const QFuture<Print> &reference, QFuture<Print> test);

} // namespace viewfit
