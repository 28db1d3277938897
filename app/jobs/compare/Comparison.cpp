#include "jobs/compare/Comparison.h"

namespace viewfit {

Comparison compare(Still reference, Still test, const FlipOptions &flipOptions)
{
    const QSize size = reference.picture.size().expandedTo(test.picture.size());
    const auto stretched = [size](const QImage &picture) {
        return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const Decision &shown = test.decision;
    const double density = 1.0 * size.width() / shown.inputs.canvas.cssWidth / shown.plan.pinch;
    FlipResult difference =
        flip(stretched(reference.picture), stretched(test.picture), flipOptions.atDensity(density));
    return {std::move(reference), std::move(test), std::move(difference)};
}

StillRequest inFullQuality(StillRequest request)
{
    request.view = request.view.unpinned();
    request.view.fullQuality = true;
    Policy &policy = request.policy;
    policy = policy.on(request.view.canvas, request.view.hardware);
    policy.profiles = {};
    // A yardstick must not shrink with the policy that it measures.
    const auto finest = [](const Policy &of) { return of.floorTexelsPerUnit * of.floorScales.back(); };
    if (finest(policy) < finest({})) {
        policy.floorTexelsPerUnit = Policy{}.floorTexelsPerUnit;
        policy.floorScales = Policy{}.floorScales;
    }
    return request;
}

StillRequest inDevicePixels(const StillRequest &request)
{
    StillRequest full = inFullQuality(request);
    full.policy.maxBufferPixels = std::max(full.policy.maxBufferPixels, Policy{}.maxBufferPixels);
    full.view.pins.density = full.view.canvas.pixelRatio * full.view.pinch;
    return full;
}

QFuture<Comparison> compareLater(const QFuture<Still> &reference, QFuture<Still> test)
{
    return test.then(QtFuture::Launch::Async,
                     [reference](const Still &still) { return compare(reference.result(), still); });
}

} // namespace viewfit
