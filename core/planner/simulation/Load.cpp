#include "planner/simulation/Load.h"

namespace viewfit {

Milliseconds Load::Phase::gpuTime(const Workload &frame) const
{
    const SceneCounts &counts = frame.counts;
    const double megapixels = static_cast<double>(frame.buffer.pixels()) / 1e6;
    return Milliseconds(
        fixedMs + msPerMegapixel * megapixels + msPerMegasample * megapixels * (frame.samples - 1)
        + msPerMillionTriangles * (counts.triangles + frame.shadowShare * counts.shadowTriangles) / 1e6
        + msPerMillionTriangleSamples * counts.triangles / 1e6 * (frame.samples - 1)
        + msPerShadowMegatexel * frame.shadowShare * counts.shadowTexels / 1e6);
}

Milliseconds Load::Phase::workTime(const Workload &frame) const
{
    return Milliseconds(
        workMs + workMsPerDraw * (frame.counts.draws + frame.shadowShare * frame.counts.shadowDraws));
}

} // namespace viewfit
