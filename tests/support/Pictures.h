#pragma once

#include "runtime/hosts/OffscreenHost.h"

namespace viewfit::test {

/// A frame loop with its offscreen host.
struct Studio
{
    Studio(const Graphics &graphics, std::shared_ptr<const Scene> scene, const Policy &policy = {});

    /// The settled picture of this view, in a fresh run.
    QImage shoot(const View &view);
    const Drawn &drawn() const { return report.drawn; }

    FrameLoop loop;
    OffscreenHost host;
    DrawReport report;
};

/// SwiftShader places vertices coarsely enough for hidden faces to show along seams and rims.
bool leaksAtEdges(const Graphics &graphics);

/// The largest difference in a channel, from 0 to 255.
int difference(QRgb a, QRgb b);

/// How many pixels differ by more than `tolerance`; all of them if the sizes do.
int countDifferent(const QImage &a, const QImage &b, int tolerance = 0);

} // namespace viewfit::test
